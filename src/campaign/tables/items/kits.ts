import type { ClassId } from "../classes.js";

/** The starting gear on offer, the recommended first. The first item is the weapon in hand. */
// biome-ignore format: a few lines a class
export const KITS: Record<ClassId, Record<string, string[]>> = {
  fighter: {
    knight: ["Longsword", "Chain mail", "Shield", "Light crossbow", "Dungeoneer's pack"],
    slayer: ["Greatsword", "Chain mail", "Battleaxe", "Handaxe", "Handaxe", "Explorer's pack"],
    archer: ["Longbow", "Leather armor", "Shortsword", "Shortsword", "Explorer's pack"],
  },
  barbarian: {
    raider: ["Greataxe", "Handaxe", "Handaxe", "Javelin", "Explorer's pack"],
    breaker: ["Maul", "Spear", "Javelin", "Explorer's pack"],
  },
  bard: {
    minstrel: ["Rapier", "Leather armor", "Dagger", "Lute", "Entertainer's pack"],
    envoy: ["Longsword", "Leather armor", "Dagger", "Flute", "Diplomat's pack"],
  },
  cleric: {
    priest: ["Mace", "Scale mail", "Shield", "Light crossbow", "Holy symbol", "Priest's pack"],
    templar: ["Mace", "Chain mail", "Shield", "Javelin", "Holy symbol", "Explorer's pack"],
    pilgrim: ["Mace", "Leather armor", "Shield", "Light crossbow", "Holy symbol", "Explorer's pack"],
  },
  druid: {
    warden: ["Scimitar", "Leather armor", "Shield", "Druidic focus", "Explorer's pack"],
    wanderer: ["Quarterstaff", "Leather armor", "Sling", "Druidic focus", "Explorer's pack"],
  },
  monk: {
    swordsman: ["Shortsword", "Dart", "Explorer's pack"],
    pilgrim: ["Quarterstaff", "Dart", "Dungeoneer's pack"],
  },
  paladin: {
    knight: ["Longsword", "Chain mail", "Shield", "Javelin", "Holy symbol", "Priest's pack"],
    slayer: ["Greatsword", "Chain mail", "Warhammer", "Javelin", "Holy symbol", "Explorer's pack"],
  },
  ranger: {
    hunter: ["Longbow", "Scale mail", "Shortsword", "Shortsword", "Explorer's pack"],
    scout: ["Longbow", "Leather armor", "Shortsword", "Shortsword", "Dungeoneer's pack"],
  },
  rogue: {
    burglar: ["Rapier", "Leather armor", "Shortbow", "Dagger", "Dagger", "Thieves' tools", "Burglar's pack"],
    cutthroat: ["Shortsword", "Leather armor", "Shortsword", "Dagger", "Dagger", "Thieves' tools", "Dungeoneer's pack"],
  },
  sorcerer: {
    traveller: ["Light crossbow", "Dagger", "Dagger", "Component pouch", "Explorer's pack"],
    delver: ["Quarterstaff", "Dagger", "Dagger", "Arcane focus", "Dungeoneer's pack"],
  },
  warlock: {
    scholar: ["Dagger", "Dagger", "Leather armor", "Light crossbow", "Component pouch", "Scholar's pack"],
    delver: ["Quarterstaff", "Dagger", "Dagger", "Leather armor", "Arcane focus", "Dungeoneer's pack"],
  },
  wizard: {
    scholar: ["Dagger", "Spellbook", "Component pouch", "Scholar's pack"],
    traveller: ["Quarterstaff", "Spellbook", "Arcane focus", "Explorer's pack"],
  },
};
