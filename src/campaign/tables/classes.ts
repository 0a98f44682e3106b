import { type Ability, SKILLS, type Skill } from "./abilities.js";

export const CLASS_IDS = [
  "fighter",
  "barbarian",
  "bard",
  "cleric",
  "druid",
  "monk",
  "paladin",
  "ranger",
  "rogue",
  "sorcerer",
  "warlock",
  "wizard",
] as const;
export type ClassId = (typeof CLASS_IDS)[number];

export interface Spellcasting {
  ability: Ability;
  slots: "full" | "half" | "pact";
  /** Cantrips at level 1; one more comes at each of levels 4 and 10. */
  cantrips: number;
  /** Spells known by level. Classes without it prepare spells instead. */
  known?: number[];
}

export interface CharacterClass {
  hitDie: number;
  saves: Ability[];
  /** The abilities, the most useful first. */
  priority: Ability[];
  skillCount: number;
  /** The most useful first. */
  skills: Skill[];
  armor: string[];
  weapons: string[];
  subclass: [name: string, level: number];
  styles?: [level: number, options: string[]];
  /** Levels with an ability score increase, beyond those that every class has. */
  extraIncreases?: number[];
  extraAttacks?: number[];
  expertise?: number[];
  casting?: Spellcasting;
  /** The race and background of the ready-made character. */
  race: string;
  background: string;
}

const MEDIUM_ARMOR = ["light", "medium", "shield"];
const ALL_ARMOR = [...MEDIUM_ARMOR, "heavy"];
const ALL_WEAPONS = ["simple", "martial"];
const DUELLING_WEAPONS = ["simple", "Hand crossbow", "Longsword", "Rapier", "Shortsword"];
const MAGE_WEAPONS = ["Dagger", "Dart", "Sling", "Quarterstaff", "Light crossbow"];

// biome-ignore format: a few lines a class
export const CLASSES: Record<ClassId, CharacterClass> = {
  fighter: {
    hitDie: 10, saves: ["str", "con"], priority: ["str", "con", "dex", "wis", "cha", "int"], race: "human", background: "soldier",
    skillCount: 2, skills: ["athletics", "perception", "intimidation", "acrobatics", "animal_handling", "history", "insight", "survival"],
    armor: ALL_ARMOR, weapons: ALL_WEAPONS,
    subclass: ["Champion", 3], extraIncreases: [6, 14], extraAttacks: [5, 11, 20],
    styles: [1, ["dueling", "defense", "archery", "great_weapon_fighting", "protection", "two_weapon_fighting"]],
  },
  barbarian: {
    hitDie: 12, saves: ["str", "con"], priority: ["str", "con", "dex", "wis", "cha", "int"], race: "half_orc", background: "outlander",
    skillCount: 2, skills: ["athletics", "survival", "perception", "intimidation", "animal_handling", "nature"],
    armor: MEDIUM_ARMOR, weapons: ALL_WEAPONS,
    subclass: ["Berserker", 3], extraAttacks: [5],
  },
  bard: {
    hitDie: 8, saves: ["dex", "cha"], priority: ["cha", "dex", "con", "wis", "int", "str"], race: "half_elf", background: "entertainer",
    skillCount: 3, skills: [...new Set<Skill>(["persuasion", "performance", "deception", "insight", ...SKILLS])],
    armor: ["light"], weapons: DUELLING_WEAPONS,
    subclass: ["Lore", 3], expertise: [3, 10],
    casting: { ability: "cha", slots: "full", cantrips: 2, known: [4, 5, 6, 7, 8, 9, 10, 11, 12, 14, 15, 15, 16, 18, 19, 19, 20, 22, 22, 22] },
  },
  cleric: {
    hitDie: 8, saves: ["wis", "cha"], priority: ["wis", "con", "str", "dex", "cha", "int"], race: "dwarf", background: "acolyte",
    skillCount: 2, skills: ["insight", "medicine", "religion", "history", "persuasion"],
    armor: MEDIUM_ARMOR, weapons: ["simple"],
    subclass: ["Life", 1], casting: { ability: "wis", slots: "full", cantrips: 3 },
  },
  druid: {
    hitDie: 8, saves: ["int", "wis"], priority: ["wis", "dex", "con", "int", "cha", "str"], race: "human", background: "hermit",
    skillCount: 2, skills: ["nature", "survival", "perception", "animal_handling", "arcana", "insight", "medicine", "religion"],
    armor: MEDIUM_ARMOR, weapons: ["Club", "Dagger", "Dart", "Javelin", "Mace", "Quarterstaff", "Scimitar", "Sickle", "Sling", "Spear"],
    subclass: ["Land", 2], casting: { ability: "wis", slots: "full", cantrips: 2 },
  },
  monk: {
    hitDie: 8, saves: ["str", "dex"], priority: ["dex", "wis", "con", "str", "int", "cha"], race: "human", background: "hermit",
    skillCount: 2, skills: ["acrobatics", "stealth", "insight", "athletics", "history", "religion"],
    armor: [], weapons: ["simple", "Shortsword"],
    subclass: ["Open Hand", 3], extraAttacks: [5],
  },
  paladin: {
    hitDie: 10, saves: ["wis", "cha"], priority: ["str", "cha", "con", "wis", "dex", "int"], race: "dragonborn", background: "noble",
    skillCount: 2, skills: ["athletics", "persuasion", "insight", "intimidation", "medicine", "religion"],
    armor: ALL_ARMOR, weapons: ALL_WEAPONS,
    subclass: ["Devotion", 3], extraAttacks: [5], styles: [2, ["defense", "dueling", "great_weapon_fighting", "protection"]],
    casting: { ability: "cha", slots: "half", cantrips: 0 },
  },
  ranger: {
    hitDie: 10, saves: ["str", "dex"], priority: ["dex", "wis", "con", "str", "int", "cha"], race: "elf", background: "outlander",
    skillCount: 3, skills: ["survival", "stealth", "perception", "nature", "animal_handling", "athletics", "insight", "investigation"],
    armor: MEDIUM_ARMOR, weapons: ALL_WEAPONS,
    subclass: ["Hunter", 3], extraAttacks: [5], styles: [2, ["archery", "defense", "dueling", "two_weapon_fighting"]],
    casting: { ability: "wis", slots: "half", cantrips: 0, known: [0, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7, 8, 8, 9, 9, 10, 10, 11, 11] },
  },
  rogue: {
    hitDie: 8, saves: ["dex", "int"], priority: ["dex", "con", "cha", "int", "wis", "str"], race: "halfling", background: "criminal",
    skillCount: 4, skills: ["stealth", "sleight_of_hand", "perception", "deception", "acrobatics", "athletics", "insight", "intimidation", "investigation", "performance", "persuasion"],
    armor: ["light"], weapons: DUELLING_WEAPONS,
    subclass: ["Thief", 3], extraIncreases: [10], expertise: [1, 6],
  },
  sorcerer: {
    hitDie: 6, saves: ["con", "cha"], priority: ["cha", "con", "dex", "wis", "int", "str"], race: "tiefling", background: "charlatan",
    skillCount: 2, skills: ["arcana", "persuasion", "deception", "insight", "intimidation", "religion"],
    armor: [], weapons: MAGE_WEAPONS,
    subclass: ["Draconic", 1],
    casting: { ability: "cha", slots: "full", cantrips: 4, known: [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 12, 13, 13, 14, 14, 15, 15, 15, 15] },
  },
  warlock: {
    hitDie: 8, saves: ["wis", "cha"], priority: ["cha", "dex", "con", "wis", "int", "str"], race: "tiefling", background: "sage",
    skillCount: 2, skills: ["arcana", "deception", "history", "intimidation", "investigation", "nature", "religion"],
    armor: ["light"], weapons: ["simple"],
    subclass: ["Fiend", 1],
    casting: { ability: "cha", slots: "pact", cantrips: 2, known: [2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 11, 11, 12, 12, 13, 13, 14, 14, 15, 15] },
  },
  wizard: {
    hitDie: 6, saves: ["int", "wis"], priority: ["int", "dex", "con", "wis", "cha", "str"], race: "gnome", background: "sage",
    skillCount: 2, skills: ["arcana", "investigation", "history", "insight", "medicine", "religion"],
    armor: [], weapons: MAGE_WEAPONS,
    subclass: ["Evocation", 2],
    casting: { ability: "int", slots: "full", cantrips: 3, known: Array.from({ length: 20 }, (_, gained) => 6 + 2 * gained) },
  },
};
