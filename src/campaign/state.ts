import type { Lore, RewardKind } from "./lore.js";
import type { Storyline } from "./story/story.js";
import type { Ability } from "./tables/abilities.js";
import type { Lasting } from "./tables/mechanics.js";
import type { PickKey } from "./tables/picks.js";
import type { Change } from "./turn/proposal/changes.js";

/** A condition, or what a spell or a feature has left behind. */
export interface Effect extends Omit<Lasting, "seconds" | "saveEnds"> {
  name: string;
  /** The clock's value at which it ends. */
  until: number;
  /** The id of the creature that caused it. */
  source?: string;
  /** A brief effect ends sooner in a fight: as this many more of its source's turns start, or as the last of them ends. */
  turns?: { left: number; atEnd: boolean };
  /** The spell that it belongs to. */
  spell?: string;
  /** It ends with its source's concentration. */
  concentration?: boolean;
  saveEnds?: { ability: Ability; dc: number; action?: boolean };
  /** The source's numbers, for the powers that it grants. */
  dc?: number;
  toHit?: number;
  /** The holder has a monster's statistics, and hit points apart from its own. */
  form?: { monster: string; hp: number; keepsMind?: boolean };
  /** The holder vanishes when it ends. */
  summoned?: boolean;
}

/** What is left of a creature's turn in a fight. */
export interface Economy {
  action: number;
  bonus: number;
  reaction: number;
  /** Left over from an Attack action. */
  attacks: number;
  /** Things allowed once a turn that have happened. */
  used: string[];
  /** The weapon whose bonus attack has been earned. */
  followUp?: string;
  /** The id of the creature that it last crossed blades with. */
  engaged?: string;
}

/** What the hero, allies, foes and bystanders have in common. Their numbers come from a stat block. */
export interface Creature {
  hp: number;
  tempHp: number;
  /** Present while it is down. Three of either kind end the rolling. */
  deathSaves?: { successes: number; failures: number };
  dead: boolean;
  /** Uses spent of each limited resource: "rage", "hit_dice", "slot_3". */
  spent: Record<string, number>;
  effects: Effect[];
  concentration?: { spell: string; until: number; slot?: number };
  /** Present in a fight. */
  economy?: Economy;
  /** When the player wants a triggered power used, by its id. */
  policies?: Record<string, "next" | "always" | "never">;
}

export interface Npc extends Creature {
  id: string;
  name: string;
  monster: string;
  role: "foe" | "companion" | "familiar" | "summon" | "mount" | "bystander";
  /** How a living foe has left the fight: "surrenders". */
  gone?: string;
  /** A bystander of no known kind, whose wounds are left to the story, or a thing, which makes no saves. */
  vague?: "person" | "thing";
}

export interface Hero extends Creature {
  /** Every decision made in creation and level-ups. The sheet is computed from these, so it cannot drift. */
  picks: Partial<Record<PickKey, string[]>>;
  /** Rolled once, so that changing one's mind is no way to roll again. */
  rolledScores: number[];
  /** What god mode has added to the computed values. */
  adjustments: Partial<Record<Ability | "max_hp", number>>;
  /** The spells and features that god mode has given, and the spells that a wizard has copied, by name. */
  granted?: string[];
  level: number;
  xp: number;
  /** In copper pieces, so that sums are exact. */
  copper: number;
  /** A shield is slung while a weapon takes both hands. */
  inventory: { name: string; quantity: number; equipped: boolean; slung?: true }[];
  tier: "mortal" | "divine" | "sovereign";
  domain?: string;
  divinePotential: number;
  universeControl: number;
}

/** Between turns, a fight always waits at the hero's place in the order. */
export interface Encounter {
  round: number;
  foes: Npc[];
  /** Everyone in it, by id, the first to act first. */
  order: { id: string; initiative: number }[];
}

/** Each level-up trigger is true, false or unset; false is a guard against stale triggers. Only code writes these. */
export interface Flags {
  creationInProgress?: boolean;
  creationCompleted?: boolean;
  levelUpInProgress?: boolean;
  levelUpPending?: boolean;
  levelUpAvailable?: boolean;
  ascensionGranted?: boolean;
}

export interface Choice {
  id: string;
  label: string;
  /** What picking it does. Without a change, its label is played as the player's words. */
  change?: Change;
}

export interface CampaignState extends Storyline {
  title: string;
  premise: string;
  tone: string;
  opening: string;
  seed: number;
  turn: number;
  /** Seconds since midnight of the first day. */
  clock: number;
  location: string;
  flags: Flags;
  hero: Hero;
  /** Those who travel and fight with the hero. */
  allies: Npc[];
  /** Others nearby who are wounded or under a spell. */
  bystanders: Npc[];
  encounter: Encounter | null;
  /** What losing a fight means. */
  defeat: "setback" | "death";
  /** The turn of the last Stealth check, if it succeeded. */
  sneakedAt?: number;
  /** When the last short rest ended. */
  lastShortRest?: number;
  /** Spells to prepare at the next long rest. */
  toPrepare?: { spell: string; instead?: string }[];
  /** The last fight that was won, until the next begins: what it has yielded so far. */
  spoils: RewardKind[] | null;
  /** The worth, in copper, of what was come by for nothing on one day. */
  finds: { day: number; copper: number };
  lastLongRest: number | null;
  summary: string;
  summarizedAt: number;
  choices: Choice[];
  lore: Lore;
}
