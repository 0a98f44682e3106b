import type { Ability, Skill } from "./abilities.js";

/**
 * The language in which features, traits, spells, conditions and monsters are written, and which the rules interpret.
 * It is plain data, so a lasting effect is stored as it is. What grows with a level or a slot is a function that
 * returns such data. Times are in seconds; dice are "2d6+3", "-1d4" or "5"; damage is "2d6+3 piercing, 1d6 fire".
 */

/**
 * Words that must all be true of a moment: "attack melee str". "a|b" is either, and "!a" is not.
 *
 * - What it is: attack, attacked (the holder is its target), damage (dealt), hurt (taken), healing (given), check,
 *   save, ac; initiative is also a check; death and concentration are also saves.
 * - With what: an ability, a skill, proficient, melee, ranged, weapon, unarmed, a weapon's property, spell, cantrip,
 *   magic, a school, the power's id (eldritch_blast), and the damage types and conditions that are at stake.
 * - How it went: advantage, disadvantage, critical, flanked (a friend of the attacker is up), opportunity.
 * - The holder as self:WORD, and the other party as vs:WORD: a creature type, a size, a condition, an effect's id
 *   (self:rage), wounded, bloodied (half or less), armored, heavy_armor, shield, elf; vs:source gave the holder this
 *   effect, and vs:marked bears an effect of the holder's that `marks`.
 */
export type Filter = string;

/** Changes the rolls and sums that its filter matches. */
export interface Modifier {
  on: Filter;
  advantage?: true;
  disadvantage?: true;
  /** Dice or a number. On damage it may name a type, "1d6 radiant", and is otherwise of the blow's. */
  add?: string;
  /** No die shows less: 10 for Reliable Talent, 99 for Supreme Healing. */
  leastFace?: number;
  /** The total is at least this: Indomitable Might, or Barkskin on ac. */
  leastTotal?: number;
  /** Dice that show this or less are rolled again, once. */
  rerollUpTo?: number;
  /** On attack or attacked: this face and above is critical. With 1, every hit is. */
  criticalOn?: number;
  /** On damage: more of the weapon's own dice. */
  weaponDice?: number;
  /** On a save: it is not rolled. */
  fails?: true;
  /** On hurt: 0.5 resists, 0 is immune. */
  times?: number;
  /** The effect that carries it ends once it has applied. */
  once?: true;
  /** It applies only to a d20 that would otherwise fail and that it could save: Bardic Inspiration. */
  ifNeeded?: true;
  oncePerTurn?: true;
  /** The holder's friends have it too: a paladin's auras. */
  aura?: true;
}

/** What the rules know by name, because data would say it no better. */
export type NamedRule =
  | "cannot_act"
  | "cannot_move"
  | "no_reactions"
  | "no_spells"
  | "no_healing"
  /** It attacks nobody: Calm Emotions, Gaseous Form. */
  | "no_attacks"
  /** It spends its turns getting away, and leaves a fight after two: Fear, Turn Undead. */
  | "flees"
  /** It fights for the effect's source: Dominate Person. */
  | "dominated"
  /** It neither acts nor can be reached: Banishment. */
  | "absent"
  /** One more action each turn, for one weapon attack: Haste. */
  | "hasted"
  /** An action or a bonus action, and one attack: Slow. */
  | "slowed"
  /** Foes that have no ranged attack cannot reach it: Fly. */
  | "aloft"
  | "evasion"
  | "no_opportunity_attacks"
  | "never_surprised"
  | "never_at_advantage"
  | "magic_weapons"
  | "martial_arts"
  | "two_weapon_fighting"
  | "potent_cantrip"
  | "casts_in_form";

/** What a creature has for as long as it has a feature or an effect. */
export interface Traits {
  modifiers?: Modifier[];
  /** Armour class without armour, before Dexterity. */
  baseAc?: number;
  maxHp?: number;
  /** Damage types and conditions, separated by spaces; "nonmagical" stands for ordinary weapons, "all" for all damage. */
  resists?: string;
  immune?: string;
  vulnerable?: string;
  rules?: NamedRule[];
  /** Common actions that take only a bonus action: "dash", "disengage", "hide". */
  quick?: string[];
  /** What the holder can do, or does when a trigger comes. In an effect they use its source's DC and attack bonus. */
  powers?: Power[];
}

/** An effect that a deed leaves behind. A second of the same name replaces the first. */
export interface Lasting extends Traits {
  /** The power's name, unless given. A condition's name ("prone") brings that condition. */
  name?: string;
  conditions?: string[];
  /** The spell's duration, unless given; otherwise a minute. Under a minute it counts the source's turns: 6 ends as its next turn starts, 7 as that turn ends. */
  seconds?: number;
  /** The holder repeats the save at the end of each of its turns, or as an action. */
  saveEnds?: true | "action";
  /** What ends it early, done by or to the holder. */
  endsOn?: ("hurt" | "attacks" | "casts" | "incapacitated")[];
  /** See vs:marked. When the holder falls, the mark moves to the source's next target. */
  marks?: true;
}

/** What happens, and to whom. With `attack` or `save`, the rest happens on a hit or a failed save. */
export interface Deed {
  /**
   * A friend may be the doer, and is by default. "other" is the other party of a trigger, or the target of the deed
   * that this one follows. The default is "other" where there is one, else "foe" for an attack, save or damage, else "self".
   */
  target?: "self" | "friend" | "foe" | "other";
  /** Never the doer: Bardic Inspiration. */
  notSelf?: true;
  /** A percentage. It is rolled, and the rest happens only on a success: Divine Intervention. */
  chance?: number;
  /** How many creatures at most, 1 by default. For an area, how many it would catch; 99 is all. */
  count?: number;
  /** Separate beams, darts or blows, which may go to different targets. */
  repeat?: number;
  /** Whom it works on, by the target's own words: "humanoid", "!undead !construct". */
  only?: Filter;
  /** Only on a target with at most this many hit points, or at most this challenge. */
  mostHp?: number;
  mostChallenge?: number;
  /** Dice for the hit points' worth of creatures that it reaches, the weakest first: Sleep. */
  hpPool?: string;
  attack?: "melee" | "ranged";
  /** Without these two, the doer's spellcasting gives them. */
  toHit?: number;
  dc?: number;
  save?: Ability;
  /** The doer and its friends make no save: Polymorph. */
  unlessWilling?: true;
  /** A successful save, or a miss, takes half the damage. */
  half?: true;
  damage?: string;
  /** The share of the damage that the doer regains. */
  drains?: number;
  heals?: string;
  /** The healing is shared out among the targets, and stops at half of each one's hit points: Preserve Life. */
  upToHalf?: true;
  tempHp?: string;
  effect?: Lasting;
  /** Conditions or effects that end; "magic" ends spells. */
  cures?: string[];
  /** It moves its target, which a trick can make more of: off a ledge, into the fire. */
  pushes?: true;
  slays?: true;
  /** The target is out of the fight for good. */
  removes?: true;
  stabilizes?: true;
  /** The dead return, with `heals`. */
  revives?: true;
  /** Gives back uses of a pool, or makes a spell slot. The pool "slots" is that many levels' worth of spent slots, none above 5. */
  restores?: [pool: string, uses: number];
  /** Attacks with the doer's own arms: Flurry of Blows, Frenzy, Retaliation. */
  strikes?: [count: number, arm: "unarmed" | "weapon"];
  /** Common actions that it includes, or "action" for one more action. */
  grants?: ("action" | "dodge" | "dash" | "disengage" | "hide" | "use_object")[];
  /** An item that it makes, and how many: Goodberry. */
  creates?: [item: string, count: number];
  summons?: Kinds & { count?: number; role: "familiar" | "summon" | "mount" };
  /** The target takes a monster's statistics. `keepsMind` for Wild Shape. It lasts as an effect would. */
  becomes?: Kinds & { keepsMind?: true; seconds?: number };
  /** Further deeds, after this one has landed: a bite's poison, or the effect on a caster that lets a beam burn again. */
  also?: Deed[];

  /** On "attacked", "friend_attacked" or "foe_casts": taken off the attack roll; "all" foils the attack or spell. */
  foils?: string;
  /** On "struck": taken off the damage, as dice or "half". */
  softens?: string;
  /** On "fails" or "misses": the d20 is rolled again, or simply succeeds. */
  retries?: "reroll" | "succeed";
}

/** The monsters that the player may name. With `count`, weaker ones come in greater numbers, up to `challenge` in all. */
export interface Kinds {
  /** The first is the default. With `type`, others of that type will do too. */
  names: string[];
  type?: string;
  challenge?: number;
  /** Ways of moving that rule a monster out. */
  without?: ("fly" | "swim")[];
}

export type Trigger =
  | "initiative"
  | "turn_start"
  | "turn_end"
  /** The holder's attack hits. A `damage` without a save joins the blow, and doubles on a critical. */
  | "hits"
  | "misses"
  | "kills"
  /** An attack roll would hit. The power is used only if its `foils`, or its effect's ac, could turn that. */
  | "attacked"
  | "friend_attacked"
  /** An attack has hit, and its damage is not yet taken. */
  | "struck"
  | "hurt"
  /** The holder would drop to 0 hit points, and with `heals` stays up. With `save`, it must pass that first. */
  | "drops"
  | "dies"
  /** The holder fails a check or a save. */
  | "fails"
  | "foe_casts"
  /** The holder casts a spell; see `shapes`. */
  | "casts"
  | "short_rest";

export type Cost = "action" | "bonus" | "reaction" | "free";

/** Something that a creature does. One with no deed is pure story: its cost and its uses are counted. */
export interface Power extends Deed {
  name: string;
  /** "free" by default; a number is seconds, and too long for a fight. */
  cost?: Cost | number;
  /** A pool and how much of it. "slot" is a spell slot; with "any" the player says how much, and `heals` is that much. */
  spends?: [pool: string, uses: number | "any"];
  /** With `spends` "slot": added to the damage for each level above the first, up to `mostSteps`. */
  perSlot?: [dice: string, mostSteps: number];
  /** Once used, it comes back on this face or more of a d6. */
  recharge?: number;
  /** It waits for this. `if` filters the moment, or for a power without a trigger the doer (self:rage). */
  trigger?: Trigger;
  if?: Filter;
  /** It needs a second foe: Horde Breaker. */
  inCrowd?: true;
  /** A triggered power is used unasked, unless this is set: Divine Smite, Hellish Rebuke, Metamagic. */
  asked?: true;
  oncePerTurn?: true;
  /** On "casts". With "twinned" the cost is the spell's level; "story" changes no number. */
  shapes?: "quickened" | "twinned" | "heightened" | "empowered" | "extended" | "maximized" | "story";
}

export interface Pool {
  id: string;
  max: number;
  /** The shortest rest that restores it. */
  rest: "short" | "long";
}

/** A feature, racial trait or invocation, as one hero has it now. */
export interface Feature extends Traits {
  name: string;
  /** A sentence of rules, for the player and the model. */
  text: string;
  pools?: Pool[];
  /** The id of the spell that using it casts: Armor of Shadows. */
  casts?: string;
}

/** What a spell's deed may depend on. */
export interface Casting {
  /** The slot's level, and how far that is above the spell's own. */
  slot: number;
  above: number;
  /** The caster's level and spellcasting modifier. */
  level: number;
  modifier: number;
  /** The caster's own words, as a slug: a damage type, a command, "reduce". */
  option: string;
}

/** A spell's deed. A reaction spell adds its trigger. */
export type SpellDeed = (casting: Casting) => Deed & Pick<Power, "trigger" | "if" | "asked">;

/** A spell that a creature can cast now. */
export interface KnownSpell {
  id: string;
  /** Cast without a slot: at will, or from a pool. A spell may be listed both ways. */
  free?: "at_will" | { pool: string };
  /** The level that a free casting has, if not the spell's own. */
  slot?: number;
  /** Whether it can be cast as a ritual, or only as one. */
  ritual?: "also" | "only";
  /** In place of the table's, where a feature changes the spell: Disciple of Life. */
  deed?: SpellDeed;
  /** If not the class's. */
  ability?: Ability;
}

/** The numbers of any creature: a monster's from the table, the hero's from the sheet. */
export interface StatBlock {
  type: string;
  size: "tiny" | "small" | "medium" | "large" | "huge" | "gargantuan";
  /** A monster's armour class; the hero's from armour, shield and Dexterity alone. */
  ac: number;
  hp: number;
  /** In the order of ABILITIES. */
  scores: number[];
  /** Whole bonuses, where they are more than the ability's modifier. */
  saves?: Partial<Record<Ability, number>>;
  skills?: Partial<Record<Skill | Ability, number>>;
  moves?: ("fly" | "swim")[];
  /** A monster's actions are powers in these, with cost "action". */
  features: Feature[];
  /** A monster's Multiattack, as the names of its powers in order. Without it, one use of its first attack. */
  multiattack?: string[];
  /** Slots are pools named slot_1 to slot_9, in any feature. */
  casting?: { ability: Ability; level: number; attack: number; dc: number; spells: KnownSpell[] };
}
