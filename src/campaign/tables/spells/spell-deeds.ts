import type { Ability } from "../abilities.js";
import type { Cost, Deed, Lasting, Modifier, SpellDeed } from "../mechanics.js";
import {
  ALL,
  CERTAIN,
  condition,
  DAY,
  dice,
  HOUR,
  ONE_ROUND,
  THROUGH_NEXT_TURN,
  VS_UNEARTHLY,
} from "../notation.js";
import { cantripDice } from "../progression.js";

/** With no grid, a small area (a 15-foot cone) catches this many, a line or a 10-foot burst one more, and a larger one all. */
const FEW = 3;
const SEVERAL = 4;
const LIVING = "!undead !construct";

const cantrip = (level: number, sides: number, type: string) => `${dice(cantripDice(level), sides)} ${type}`;
const blast = (save: Ability, damage: string, count = ALL): Deed => ({ save, half: true, damage, count });
const heal = (heals: string, count = 1): Deed => ({ target: "friend", only: LIVING, heals, count });
const onSelf = (effect: Lasting): Deed => ({ target: "self", effect });
const onFriend = (effect: Lasting, count = 1): Deed => ({ target: "friend", count, effect });
const boon = (...modifiers: Modifier[]): Lasting => ({ modifiers });
const raise = (heals: string): Deed => ({ target: "friend", revives: true, heals });
const charm = (more?: Lasting) => condition("charmed", { endsOn: ["hurt"], ...more });
const dominate = (only?: string): Deed => ({
  save: "wis",
  only,
  effect: { conditions: ["charmed"], rules: ["dominated"], endsOn: ["hurt"] },
});
const conjure = (type: string, challenge: number, first: string, count = 1): Deed => ({
  target: "self",
  summons: { names: [first], type, challenge, count, role: "summon" },
});
const chosen = (option: string, words: string[]) => words.find((word) => option.includes(word)) ?? words[0];

/** The caster can do it again on later turns. */
const repeatable = (name: string, cost: Cost, deed: Deed): Deed => ({
  ...deed,
  also: [...(deed.also ?? []), onSelf({ powers: [{ ...deed, name, cost }] })],
});

/** It harms its targets as each of their turns starts. */
const lingering = (name: string, count: number, deed: Deed): Deed => ({
  target: "foe",
  count,
  effect: { powers: [{ ...deed, name, count: 1, trigger: "turn_start", target: "self" }] },
});

/** With no beast named, a frog: the harmless choice. */
const polymorph: SpellDeed = ({ level }) => ({
  target: "foe",
  save: "wis",
  unlessWilling: true,
  becomes: { names: ["Frog"], type: "beast", challenge: level },
});

// biome-ignore format: a list
const FAMILIARS = ["Owl", "Bat", "Cat", "Crab", "Frog", "Hawk", "Lizard", "Octopus", "Poisonous Snake", "Quipper", "Rat", "Raven", "Sea Horse", "Spider", "Weasel"];
const WARD_OF_GOOD = boon(
  { on: `attacked ${VS_UNEARTHLY}`, disadvantage: true },
  { on: `save charmed|frightened ${VS_UNEARTHLY}`, leastTotal: CERTAIN },
);
const UNSEEN: Lasting = { conditions: ["invisible"], endsOn: ["attacks", "casts"] };
const HARD_TO_HIT = boon({ on: "attacked", disadvantage: true });
/** Nobody sees, so advantage and disadvantage cancel, and the party can slip away. */
const obscured: SpellDeed = () => ({
  target: "self",
  also: [
    onFriend(
      {
        rules: ["no_opportunity_attacks"],
        ...boon(
          { on: "attack|attacked", advantage: true, disadvantage: true },
          { on: "check stealth", advantage: true },
        ),
      },
      ALL,
    ),
  ],
});
const ABILITY_WORDS = {
  str: "str|bull",
  dex: "dex|cat",
  con: "con|bear",
  int: "int|fox",
  wis: "wis|owl",
  cha: "cha|eagle",
};

/** What code resolves of each spell. One without an entry costs its slot and its time, and the story does the rest. */
// biome-ignore format: one spell a line
export const SPELL_DEEDS: Record<string, SpellDeed> = {
  "Acid Splash": ({ level }) => ({ save: "dex", count: 2, damage: cantrip(level, 6, "acid") }),
  "Chill Touch": ({ level }) => ({ attack: "ranged", damage: cantrip(level, 8, "necrotic"), effect: { seconds: ONE_ROUND, rules: ["no_healing"] } }),
  "Eldritch Blast": ({ level }) => ({ attack: "ranged", repeat: cantripDice(level), damage: "1d10 force" }),
  "Fire Bolt": ({ level }) => ({ attack: "ranged", damage: cantrip(level, 10, "fire") }),
  Guidance: () => onFriend(boon({ on: "check !initiative", add: "1d4", once: true })),
  "Poison Spray": ({ level }) => ({ save: "con", damage: cantrip(level, 12, "poison") }),
  "Produce Flame": ({ level }) => ({ attack: "ranged", damage: cantrip(level, 8, "fire") }),
  "Ray of Frost": ({ level }) => ({ attack: "ranged", damage: cantrip(level, 8, "cold") }),
  Resistance: () => onFriend(boon({ on: "save", add: "1d4", once: true })),
  "Sacred Flame": ({ level }) => ({ save: "dex", damage: cantrip(level, 8, "radiant") }),
  Shillelagh: () => onSelf({}),
  "Shocking Grasp": ({ level }) => ({ attack: "melee", damage: cantrip(level, 8, "lightning"), effect: { seconds: ONE_ROUND, rules: ["no_reactions"] } }),
  "Spare the Dying": () => ({ target: "friend", only: LIVING, stabilizes: true }),
  "True Strike": () => onSelf({ seconds: THROUGH_NEXT_TURN, ...boon({ on: "attack", advantage: true, once: true }) }),
  "Vicious Mockery": ({ level }) => ({ save: "wis", damage: cantrip(level, 4, "psychic"), effect: { seconds: ONE_ROUND, ...boon({ on: "attack", disadvantage: true, once: true }) } }),

  "Animal Friendship": ({ above }) => ({ save: "wis", only: "beast", count: 1 + above, effect: charm() }),
  Bane: ({ above }) => ({ save: "cha", count: 3 + above, effect: boon({ on: "attack|save", add: "-1d4" }) }),
  Bless: ({ above }) => onFriend(boon({ on: "attack|save", add: "1d4" }), 3 + above),
  "Burning Hands": ({ above }) => blast("dex", `${3 + above}d6 fire`, FEW),
  "Charm Person": ({ above }) => ({ save: "wis", only: "humanoid", count: 1 + above, effect: charm() }),
  "Color Spray": ({ above }) => ({ target: "foe", count: ALL, hpPool: `${6 + 2 * above}d10`, effect: condition("blinded", { seconds: THROUGH_NEXT_TURN }) }),
  Command: ({ above, option }) => ({ save: "wis", only: "!undead", count: 1 + above, effect: { seconds: ONE_ROUND, rules: [/flee|run/.test(option) ? "flees" : "cannot_act"], ...(/grovel|kneel/.test(option) && { conditions: ["prone"] }) }, ...(/drop/.test(option) && { also: [{ effect: { name: "disarmed", seconds: ONE_ROUND, rules: ["no_attacks"] } }] }) }),
  "Cure Wounds": ({ slot, modifier }) => heal(dice(slot, 8, modifier)),
  "Divine Favor": () => onSelf(boon({ on: "damage weapon", add: "1d4 radiant" })),
  Entangle: () => ({ save: "str", count: ALL, effect: condition("restrained", { saveEnds: "action" }) }),
  "Expeditious Retreat": () => onSelf({ quick: ["dash"] }),
  "Faerie Fire": () => ({ save: "dex", count: ALL, effect: boon({ on: "attacked", advantage: true }) }),
  "False Life": ({ above }) => ({ target: "self", tempHp: dice(1, 4, 4 + 5 * above) }),
  "Feather Fall": () => onFriend(boon({ on: "hurt bludgeoning !melee !ranged", times: 0, once: true }), 5),
  "Find Familiar": () => ({ target: "self", summons: { names: FAMILIARS, role: "familiar" } }),
  "Fog Cloud": obscured,
  Goodberry: () => ({ creates: ["Goodberry", 10] }),
  Grease: () => ({ save: "dex", count: FEW, effect: condition("prone") }),
  "Guiding Bolt": ({ above }) => ({ attack: "ranged", damage: `${4 + above}d6 radiant`, effect: { seconds: THROUGH_NEXT_TURN, ...boon({ on: "attacked", advantage: true, once: true }) } }),
  "Healing Word": ({ slot, modifier }) => heal(dice(slot, 4, modifier)),
  "Hellish Rebuke": ({ above }) => ({ trigger: "hurt", asked: true, ...blast("dex", `${2 + above}d10 fire`, 1) }),
  Heroism: ({ above, modifier }) => ({ ...onFriend({ immune: "frightened", powers: [{ name: "Heroism", trigger: "turn_start", target: "self", tempHp: `${Math.max(1, modifier)}` }] }, 1 + above), cures: ["frightened"] }),
  "Hideous Laughter": () => ({ save: "wis", effect: { conditions: ["incapacitated", "prone"], saveEnds: true } }),
  "Hunter's Mark": () => ({ target: "foe", effect: { marks: true }, also: [onSelf(boon({ on: "damage weapon vs:marked", add: "1d6" }))] }),
  "Inflict Wounds": ({ above }) => ({ attack: "melee", damage: `${3 + above}d10 necrotic` }),
  "Mage Armor": () => onFriend({ baseAc: 13 }),
  "Magic Missile": ({ above }) => ({ repeat: 3 + above, damage: "1d4+1 force" }),
  "Protection from Evil and Good": () => onFriend(WARD_OF_GOOD),
  Sanctuary: () => onFriend({ ...HARD_TO_HIT, endsOn: ["attacks"] }),
  Shield: () => ({ trigger: "attacked", ...onSelf({ seconds: ONE_ROUND, ...boon({ on: "ac", add: "5" }, { on: "hurt magic_missile", times: 0 }) }) }),
  "Shield of Faith": () => onFriend(boon({ on: "ac", add: "2" })),
  Sleep: ({ above }) => ({ target: "foe", count: ALL, only: `${LIVING} !elf`, hpPool: `${5 + 2 * above}d8`, effect: condition("unconscious", { endsOn: ["hurt"] }) }),
  Thunderwave: ({ above }) => ({ ...blast("con", `${2 + above}d8 thunder`, FEW), pushes: true }),

  "Acid Arrow": ({ above }) => ({ attack: "ranged", half: true, damage: `${4 + above}d4 acid`, effect: { seconds: ONE_ROUND, powers: [{ name: "Acid Arrow", trigger: "turn_end", target: "self", damage: `${2 + above}d4 acid` }] } }),
  Aid: ({ above }) => onFriend({ maxHp: 5 + 5 * above }, 3),
  Barkskin: () => onFriend(boon({ on: "ac", leastTotal: 16 })),
  "Blindness/Deafness": ({ above, option }) => ({ save: "con", count: 1 + above, effect: condition(option.includes("deaf") ? "deafened" : "blinded", { saveEnds: true }) }),
  Blur: () => onSelf(HARD_TO_HIT),
  "Branding Smite": ({ above }) => onSelf(boon({ on: "damage weapon", add: `${2 + above}d6 radiant`, once: true })),
  "Calm Emotions": () => ({ save: "cha", only: "humanoid", count: ALL, effect: { rules: ["no_attacks"], endsOn: ["hurt"] } }),
  Darkness: obscured,
  "Detect Thoughts": ({ option }) => (/deep|probe|dig/.test(option) ? { save: "wis" } : {}),
  "Enhance Ability": ({ above, option }) => {
    const [ability] = Object.entries(ABILITY_WORDS).find(([, words]) => new RegExp(`(^|_)(${words})`).test(option)) ?? ["str"];
    return onFriend(boon({ on: `check ${ability}`, advantage: true }), 1 + above);
  },
  "Enlarge/Reduce": ({ option }) => /reduce|shrink/.test(option)
    ? { save: "con", effect: boon({ on: "check|save str", disadvantage: true }, { on: "damage !spell", add: "-1d4" }) }
    : onFriend(boon({ on: "check|save str", advantage: true }, { on: "damage !spell", add: "1d4" })),
  Enthrall: () => ({ save: "wis", count: ALL, effect: boon({ on: "check perception", disadvantage: true }) }),
  "Find Steed": () => ({ target: "self", summons: { names: ["Warhorse", "Pony", "Camel", "Elk", "Mastiff"], role: "mount" } }),
  "Flame Blade": ({ above }) => onSelf({ powers: [{ name: "Flame Blade", cost: "action", attack: "melee", damage: `${3 + Math.floor(above / 2)}d6 fire` }] }),
  "Flaming Sphere": ({ above }) => repeatable("Flaming Sphere", "bonus", blast("dex", `${2 + above}d6 fire`, 1)),
  "Gust of Wind": () => ({ save: "str", pushes: true, count: SEVERAL, effect: { seconds: ONE_ROUND, rules: ["cannot_move"] } }),
  "Heat Metal": ({ above }) => repeatable("Heat Metal", "bonus", { damage: `${2 + above}d8 fire`, also: [{ save: "con", effect: { name: "scalded", seconds: ONE_ROUND, ...boon({ on: "attack|check", disadvantage: true }) } }] }),
  "Hold Person": ({ above }) => ({ save: "wis", only: "humanoid", count: 1 + above, effect: condition("paralyzed", { saveEnds: true }) }),
  Invisibility: ({ above }) => onFriend(UNSEEN, 1 + above),
  "Lesser Restoration": () => ({ target: "friend", cures: ["poisoned", "blinded", "deafened", "paralyzed"] }),
  Levitate: () => ({ ...onFriend({ rules: ["aloft"] }), save: "con", unlessWilling: true }),
  "Magic Weapon": ({ above }) => onFriend({ rules: ["magic_weapons"], ...boon({ on: "attack|damage weapon", add: `${Math.min(3, 1 + Math.floor(above / 2))}` }) }),
  "Mirror Image": () => ({ target: "self", also: ["first double", "second double", "third double"].map((name) => onSelf({ name, powers: [{ name: "Mirror Image", trigger: "attacked", target: "self", foils: "all", cures: [name] }] })) }),
  "Misty Step": () => ({ target: "self", cures: ["grappled", "restrained"], grants: ["disengage", "dash"] }),
  Moonbeam: ({ above }) => lingering("Moonbeam", 2, blast("con", `${2 + above}d10 radiant`)),
  "Pass Without Trace": () => onFriend(boon({ on: "check stealth", add: "10" }), ALL),
  "Prayer of Healing": ({ slot, modifier }) => heal(dice(slot, 8, modifier), 6),
  "Protection from Poison": () => ({ ...onFriend({ resists: "poison", ...boon({ on: "save poison|poisoned", advantage: true }) }), cures: ["poisoned"] }),
  "Ray of Enfeeblement": () => ({ attack: "ranged", also: [{ save: "con", effect: { saveEnds: true, ...boon({ on: "damage melee !spell", add: "-1d8" }) } }] }),
  "Scorching Ray": ({ above }) => ({ attack: "ranged", repeat: 3 + above, damage: "2d6 fire" }),
  Shatter: ({ above }) => blast("con", `${3 + above}d8 thunder`, SEVERAL),
  Silence: () => ({ target: "foe", count: ALL, effect: { conditions: ["deafened"], immune: "thunder", rules: ["no_spells"] } }),
  "Spike Growth": () => lingering("Spike Growth", ALL, { damage: "2d4 piercing" }),
  "Spiritual Weapon": ({ above, modifier }) => repeatable("Spiritual Weapon", "bonus", { attack: "melee", damage: `${dice(1 + Math.floor(above / 2), 8, modifier)} force` }),
  Suggestion: () => ({ save: "wis", effect: charm() }),
  "Warding Bond": () => ({ ...onFriend({ resists: "all", ...boon({ on: "ac|save", add: "1" }) }), notSelf: true }),
  Web: () => ({ save: "dex", count: ALL, effect: condition("restrained", { saveEnds: "action" }) }),
  "Zone of Truth": () => ({ save: "cha", count: ALL, effect: {} }),

  "Animate Dead": ({ above }) => ({ target: "self", summons: { names: ["Skeleton", "Zombie"], count: Math.min(4, 1 + 2 * above), role: "summon" } }),
  "Beacon of Hope": () => onFriend(boon({ on: "save wis|death", advantage: true }, { on: "healing", leastFace: 99 }), ALL),
  "Bestow Curse": () => ({ save: "wis", effect: boon({ on: "attack vs:source", disadvantage: true }) }),
  Blink: () => onSelf(HARD_TO_HIT),
  "Call Lightning": ({ above }) => repeatable("Call Lightning", "action", blast("dex", `${3 + above}d10 lightning`, 2)),
  "Conjure Animals": () => conjure("beast", 2, "Dire Wolf", 8),
  Counterspell: () => ({ trigger: "foe_casts", foils: "all" }),
  "Dispel Magic": () => ({ target: "friend", cures: ["magic"] }),
  Fear: () => ({ save: "wis", count: SEVERAL, effect: condition("frightened", { rules: ["flees"], saveEnds: true }) }),
  Fireball: ({ above }) => blast("dex", `${8 + above}d6 fire`),
  Fly: ({ above }) => onFriend({ rules: ["aloft"] }, 1 + above),
  "Gaseous Form": () => onFriend({ resists: "nonmagical", rules: ["no_attacks", "no_spells"], ...boon({ on: "save str|dex|con", advantage: true }) }),
  Haste: () => onFriend({ rules: ["hasted"], ...boon({ on: "ac", add: "2" }, { on: "save dex", advantage: true }) }),
  "Hypnotic Pattern": () => ({ save: "wis", count: ALL, effect: charm({ conditions: ["incapacitated"] }) }),
  "Lightning Bolt": ({ above }) => blast("dex", `${8 + above}d6 lightning`, SEVERAL),
  "Magic Circle": () => onFriend(WARD_OF_GOOD, ALL),
  "Mass Healing Word": ({ above, modifier }) => heal(dice(1 + above, 4, modifier), 6),
  "Phantom Steed": () => ({ target: "self", summons: { names: ["Riding Horse"], role: "mount" } }),
  "Protection From Energy": ({ option }) => onFriend({ resists: chosen(option, ["fire", "acid", "cold", "lightning", "thunder"]) }),
  "Remove Curse": () => ({ target: "friend", cures: ["bestow curse"] }),
  Revivify: () => raise("1"),
  "Sleet Storm": () => lingering("Sleet Storm", ALL, { save: "dex", effect: condition("prone") }),
  Slow: () => ({ save: "wis", count: 6, effect: { saveEnds: true, rules: ["slowed", "no_reactions"], ...boon({ on: "ac", add: "-2" }, { on: "save dex", add: "-2" }) } }),
  "Spirit Guardians": ({ above }) => onSelf({ powers: [{ ...blast("wis", `${3 + above}d8 radiant`), name: "Spirit Guardians", trigger: "turn_end", target: "foe" }] }),
  "Stinking Cloud": () => lingering("Stinking Cloud", ALL, { save: "con", only: LIVING, effect: { name: "retching", seconds: ONE_ROUND, rules: ["cannot_act"] } }),
  "Vampiric Touch": ({ above }) => repeatable("Vampiric Touch", "action", { attack: "melee", damage: `${3 + above}d6 necrotic`, drains: 0.5 }),
  "Wind Wall": () => blast("str", "3d8 bludgeoning", SEVERAL),

  Banishment: ({ above }) => ({ save: "cha", count: 1 + above, effect: { rules: ["absent"] } }),
  "Black Tentacles": () => ({ save: "dex", count: ALL, damage: "3d6 bludgeoning", effect: condition("restrained", { saveEnds: "action", powers: [{ name: "Black Tentacles", trigger: "turn_start", target: "self", damage: "3d6 bludgeoning" }] }) }),
  Blight: ({ above }) => ({ ...blast("con", `${8 + above}d8 necrotic`, 1), only: LIVING }),
  Compulsion: () => ({ save: "wis", count: ALL, effect: { saveEnds: true, ...boon({ on: "attack melee", disadvantage: true }) } }),
  Confusion: () => ({ save: "wis", count: SEVERAL, effect: { saveEnds: true, rules: ["no_attacks", "no_reactions"] } }),
  "Conjure Minor Elementals": () => conjure("elemental", 2, "Gargoyle", 8),
  "Conjure Woodland Beings": () => conjure("fey", 2, "Satyr", 8),
  "Death Ward": () => onFriend({ powers: [{ name: "Death Ward", trigger: "drops", target: "self", heals: "1" }] }),
  "Dimension Door": () => ({ target: "self", cures: ["grappled", "restrained"], grants: ["disengage", "dash"] }),
  "Dominate Beast": () => dominate("beast"),
  "Faithful Hound": () => onSelf({ powers: [{ name: "Faithful Hound", trigger: "turn_start", target: "foe", attack: "melee", damage: "4d8 piercing" }] }),
  "Fire Shield": ({ option }) => {
    const [resists, burns] = /chill|cold/.test(option) ? ["fire", "cold"] : ["cold", "fire"];
    return onSelf({ resists, powers: [{ name: "Fire Shield", trigger: "hurt", if: "melee", target: "other", damage: `2d8 ${burns}` }] });
  },
  "Freedom of Movement": () => ({ ...onFriend({ immune: "grappled restrained paralyzed" }), cures: ["grappled", "restrained", "paralyzed"] }),
  "Giant Insect": () => ({ target: "self", summons: { names: ["Giant Scorpion", "Giant Spider", "Giant Wasp", "Giant Centipede"], challenge: 3, count: 8, role: "summon" } }),
  "Greater Invisibility": () => onFriend({ conditions: ["invisible"] }),
  "Guardian of Faith": () => blast("dex", "20 radiant", FEW),
  "Ice Storm": ({ above }) => blast("dex", `${2 + above}d8 bludgeoning, 4d6 cold`),
  "Phantasmal Killer": ({ above }) => ({ save: "wis", effect: condition("frightened", { saveEnds: true, powers: [{ name: "Phantasmal Killer", trigger: "turn_start", target: "self", damage: `${4 + above}d10 psychic` }] }) }),
  Polymorph: polymorph,
  "Resilient Sphere": () => ({ save: "dex", effect: { rules: ["absent"] } }),
  Stoneskin: () => onFriend({ resists: "nonmagical" }),
  "Wall of Fire": ({ above }) => lingering("Wall of Fire", SEVERAL, blast("dex", `${5 + above}d8 fire`)),

  "Animate Objects": () => ({ target: "self", summons: { names: ["Flying Sword", "Animated Armor"], challenge: 3, count: 8, role: "summon" } }),
  "Antilife Shell": () => onSelf(boon({ on: "hurt melee !vs:undead !vs:construct", times: 0 })),
  "Arcane Hand": ({ above }) => repeatable("Arcane Hand", "bonus", { attack: "melee", damage: `${4 + 2 * above}d8 force` }),
  Cloudkill: ({ above }) => lingering("Cloudkill", ALL, blast("con", `${5 + above}d8 poison`)),
  "Cone of Cold": ({ above }) => blast("con", `${8 + above}d8 cold`),
  "Conjure Elemental": ({ slot }) => conjure("elemental", slot, "Earth Elemental"),
  "Contact Other Plane": () => ({ target: "self", save: "int", dc: 15, damage: "6d6 psychic" }),
  Contagion: () => ({ attack: "melee", also: [{ save: "con", effect: condition("poisoned") }] }),
  "Dispel Evil and Good": () => onSelf({ ...WARD_OF_GOOD, powers: [{ name: "Dismissal", cost: "action", attack: "melee", only: "celestial|elemental|fey|fiend|undead", also: [{ save: "cha", removes: true }, { target: "self", cures: ["dispel evil and good"] }] }] }),
  "Dominate Person": () => dominate("humanoid"),
  "Flame Strike": ({ above }) => blast("dex", `${4 + above}d6 fire, 4d6 radiant`, SEVERAL),
  Geas: () => ({ save: "wis", effect: condition("charmed") }),
  "Greater Restoration": () => ({ target: "friend", cures: ["charmed", "petrified", "bestow curse", "feeblemind"] }),
  "Hold Monster": ({ above }) => ({ save: "wis", only: "!undead", count: 1 + above, effect: condition("paralyzed", { saveEnds: true }) }),
  "Insect Plague": ({ above }) => lingering("Insect Plague", ALL, blast("con", `${4 + above}d10 piercing`)),
  "Mass Cure Wounds": ({ above, modifier }) => heal(dice(3 + above, 8, modifier), 6),
  Mislead: () => onSelf(UNSEEN),
  "Modify Memory": () => ({ save: "wis", effect: charm({ conditions: ["incapacitated"] }) }),
  "Planar Binding": () => ({ save: "cha", only: "celestial|elemental|fey|fiend", effect: { rules: ["dominated"] } }),
  "Raise Dead": () => raise("1"),
  Reincarnate: () => raise("999"),
  Scrying: () => ({ save: "wis" }),
  Telekinesis: () => repeatable("Telekinesis", "action", { save: "str", effect: condition("restrained", { seconds: THROUGH_NEXT_TURN }) }),
  "Wall of Force": () => ({ target: "foe", count: FEW, effect: { rules: ["absent"] } }),

  "Blade Barrier": () => lingering("Blade Barrier", SEVERAL, blast("dex", "6d10 slashing")),
  "Chain Lightning": ({ above }) => blast("dex", "10d8 lightning", 4 + above),
  "Circle of Death": ({ above }) => blast("con", `${8 + 2 * above}d6 necrotic`),
  "Conjure Fey": ({ slot }) => ({ target: "self", summons: { names: ["Mammoth", "Green Hag"], type: "beast", challenge: slot, role: "summon" } }),
  "Create Undead": () => ({ target: "self", summons: { names: ["Ghoul"], count: 3, role: "summon" } }),
  Disintegrate: ({ above }) => ({ save: "dex", damage: `${10 + 3 * above}d6+40 force` }),
  Eyebite: ({ option }) => repeatable("Eyebite", "action", { save: "wis", effect: /panic|flee|fright/.test(option) ? condition("frightened", { rules: ["flees"] }) : /sick/.test(option) ? condition("poisoned", { saveEnds: true }) : condition("unconscious", { endsOn: ["hurt"] }) }),
  "Flesh to Stone": () => ({ save: "con", effect: condition("restrained"), also: [{ save: "con", also: [{ save: "con", effect: condition("petrified") }] }] }),
  "Freezing Sphere": ({ above }) => blast("con", `${10 + above}d6 cold`),
  "Globe of Invulnerability": () => onFriend(boon({ on: "hurt spell", times: 0 }), ALL),
  Harm: () => blast("con", "14d6 necrotic", 1),
  Heal: ({ above }) => ({ ...heal(`${70 + 10 * above}`), cures: ["blinded", "deafened"] }),
  "Heroes' Feast": () => ({ ...onFriend({ seconds: DAY, immune: "poison poisoned frightened", ...boon({ on: "save wis", advantage: true }) }, ALL), tempHp: "2d10", cures: ["poisoned"] }),
  "Irresistible Dance": () => ({ target: "foe", effect: { saveEnds: "action", rules: ["cannot_move"], ...boon({ on: "attack", disadvantage: true }, { on: "save dex", disadvantage: true }, { on: "attacked", advantage: true }) }, save: "wis" }),
  "Magic Jar": () => ({ save: "cha", only: "humanoid", effect: { seconds: DAY, rules: ["dominated"] } }),
  "Mass Suggestion": () => ({ save: "wis", count: 12, effect: charm() }),
  Sunbeam: () => repeatable("Sunbeam", "action", { ...blast("con", "6d8 radiant", SEVERAL), effect: condition("blinded", { seconds: ONE_ROUND }) }),
  "Wall of Ice": ({ above }) => blast("dex", `${10 + 2 * above}d6 cold`, SEVERAL),
  "Wall of Thorns": ({ above }) => blast("dex", `${7 + above}d8 piercing`, SEVERAL),

  "Arcane Sword": () => repeatable("Arcane Sword", "bonus", { attack: "melee", damage: "3d10 force" }),
  "Conjure Celestial": ({ slot }) => conjure("celestial", slot === 9 ? 5 : 4, "Couatl"),
  "Delayed Blast Fireball": ({ above }) => blast("dex", `${12 + above}d6 fire`),
  "Divine Word": () => ({ save: "cha", count: ALL, also: [{ mostHp: 20, slays: true }, { mostHp: 30, effect: condition("stunned", { seconds: HOUR }) }, { mostHp: 40, effect: condition("blinded") }, { mostHp: 50, effect: condition("deafened") }, { only: "celestial|elemental|fey|fiend", removes: true }] }),
  "Finger of Death": () => blast("con", "7d8+30 necrotic", 1),
  "Fire Storm": () => blast("dex", "7d10 fire"),
  Forcecage: () => ({ target: "foe", count: FEW, effect: { rules: ["absent"] } }),
  "Plane Shift": () => ({ attack: "melee", also: [{ save: "cha", removes: true }] }),
  "Prismatic Spray": ({ option }) => blast("dex", `10d6 ${chosen(option, ["fire", "acid", "lightning", "poison", "cold"])}`),
  Regenerate: () => ({ ...heal("4d8+15"), effect: { powers: [{ name: "Regenerate", trigger: "turn_start", target: "self", heals: "1" }] } }),
  Resurrection: () => raise("999"),
  "Reverse Gravity": () => ({ save: "dex", count: ALL, effect: condition("restrained") }),

  "Animal Shapes": () => ({ target: "friend", count: ALL, becomes: { names: ["Elephant"], type: "beast", challenge: 4, keepsMind: true } }),
  "Antimagic Field": () => onSelf({ rules: ["no_spells"], ...boon({ on: "hurt spell", times: 0 }, { on: "save magic", leastTotal: CERTAIN }) }),
  "Dominate Monster": () => dominate(),
  Earthquake: () => lingering("Earthquake", ALL, { save: "dex", effect: condition("prone") }),
  Feeblemind: () => ({ damage: "4d6 psychic", also: [{ save: "int", effect: { seconds: 30 * DAY, rules: ["no_spells"] } }] }),
  Glibness: () => onSelf(boon({ on: "check cha", leastFace: 15 })),
  "Holy Aura": () => onFriend(boon({ on: "save", advantage: true }, { on: "attacked", disadvantage: true }), ALL),
  "Incendiary Cloud": () => lingering("Incendiary Cloud", ALL, blast("dex", "10d8 fire")),
  Maze: () => ({ target: "foe", effect: { rules: ["absent"] } }),
  "Mind Blank": () => onFriend({ immune: "psychic charmed" }),
  "Power Word Stun": () => ({ target: "foe", mostHp: 150, effect: condition("stunned", { seconds: 3 * ONE_ROUND }) }),
  Sunburst: () => ({ ...blast("con", "12d6 radiant"), effect: condition("blinded", { saveEnds: true }) }),

  Foresight: () => onFriend({ rules: ["never_surprised"], ...boon({ on: "attack|check|save", advantage: true }, { on: "attacked", disadvantage: true }) }),
  Imprisonment: () => ({ save: "wis", removes: true }),
  "Mass Heal": () => ({ ...heal("700", ALL), cures: ["blinded", "deafened"] }),
  "Meteor Swarm": () => blast("dex", "20d6 fire, 20d6 bludgeoning"),
  "Power Word Kill": () => ({ target: "foe", mostHp: 100, slays: true }),
  Shapechange: ({ level }) => ({ target: "self", becomes: { names: ["Adult Red Dragon", "Planetar", "Marilith"], type: "dragon", challenge: level, keepsMind: true } }),
  "Storm of Vengeance": () => ({ ...lingering("Storm of Vengeance", ALL, { damage: "2d6 bludgeoning" }), also: [{ save: "con", damage: "2d6 thunder", effect: condition("deafened") }] }),
  "Time Stop": () => ({ target: "self", grants: ["action", "action", "action"] }),
  "True Polymorph": polymorph,
  Weird: () => ({ save: "wis", count: ALL, effect: condition("frightened", { saveEnds: true, powers: [{ name: "Weird", trigger: "turn_start", target: "self", damage: "4d10 psychic" }] }) }),
};
