import type { Hero } from "../../state.js";
import { ABILITIES, type Ability, modifierOf, SKILL_ABILITIES, type Skill } from "../../tables/abilities.js";
import { CLASS_FEATURES, SUBCLASS_FEATURES } from "../../tables/class-features.js";
import { CLASSES, type ClassId } from "../../tables/classes.js";
import { findFeature } from "../../tables/features/index.js";
import { HUNTER_OPTIONS, type PickKey } from "../../tables/picks.js";
import { proficiencyBonus, reached } from "../../tables/progression.js";
import { RACES } from "../../tables/races.js";
import { slug, titleCase } from "../../text.js";

export const STANDARD_ARRAY = [15, 14, 13, 12, 10, 8];
const TIER_BONUS = { mortal: 0, divine: 2, sovereign: 4 };

export const picked = (hero: Hero, key: PickKey) => hero.picks[key] ?? [];
export const nameOf = (hero: Hero) => picked(hero, "name")[0] ?? "The hero";
export const isHero = (hero: Hero, name: string) =>
  [slug(nameOf(hero)), slug(nameOf(hero).split(" ")[0]), "hero", "player", "you", "self"].includes(
    slug(name),
  );

/** Everything below needs a race and a class. */
export const hasSheet = (hero: Hero) => picked(hero, "race").length > 0 && picked(hero, "class").length > 0;
export const classIdOf = (hero: Hero) => picked(hero, "class")[0] as ClassId;
export const classOf = (hero: Hero) => CLASSES[classIdOf(hero)];
export const raceOf = (hero: Hero) => RACES[picked(hero, "race")[0]];

export function featuresAt(hero: Hero, level: number): string[] {
  const id = classIdOf(hero);
  return [...(CLASS_FEATURES[id][level] ?? []), ...(SUBCLASS_FEATURES[id][level] ?? [])];
}

/** The picks whose values are features. */
const FEATURE_PICKS = [...Object.keys(HUNTER_OPTIONS), "metamagic", "boon", "invocation"] as PickKey[];

export function featuresOf(hero: Hero): string[] {
  const features = [...raceOf(hero).traits];
  for (let level = 1; level <= hero.level; level++) features.push(...featuresAt(hero, level));
  features.push(
    ...picked(hero, "style").map(titleCase),
    ...FEATURE_PICKS.flatMap((key) => picked(hero, key)),
    ...(hero.granted ?? []).filter((name) => findFeature(name) === name),
  );
  return [...new Set(features)];
}

export const hasFeature = (hero: Hero, name: string) => featuresOf(hero).includes(name);
export const hasStyle = (hero: Hero, style: string) => picked(hero, "style").includes(style);

/** The six scores to assign, the highest first. */
export function scorePool(hero: Hero): number[] {
  const [method] = picked(hero, "method");
  if (method === "points") return picked(hero, "points").map(Number);
  return method === "roll" ? hero.rolledScores : STANDARD_ARRAY;
}

export function scoreOf(hero: Hero, ability: Ability): number {
  const times = (key: PickKey) => picked(hero, key).filter((pick) => pick === ability).length;
  const base = scorePool(hero)[picked(hero, "score").indexOf(ability)] ?? 8;
  const champion =
    (ability === "str" || ability === "con") && hero.level === 20 && classIdOf(hero) === "barbarian";
  const earned =
    (raceOf(hero).bonuses[ability] ?? 0) + times("bonus") + times("increase") + (champion ? 4 : 0);
  return Math.max(1, Math.min(30, base + earned + TIER_BONUS[hero.tier] + (hero.adjustments[ability] ?? 0)));
}

export const abilityModifier = (hero: Hero, ability: Ability) => modifierOf(scoreOf(hero, ability));

export function maxHp(hero: Hero): number {
  const toughness =
    Number(hasFeature(hero, "Dwarven Toughness")) + Number(hasFeature(hero, "Draconic Resilience"));
  const constitution = abilityModifier(hero, "con");
  const gains = [classOf(hero).hitDie, ...picked(hero, "hit_points").map(Number)];
  const total = gains.reduce((sum, gain) => sum + Math.max(1, gain + constitution) + toughness, 0);
  return Math.max(1, total + (hero.adjustments.max_hp ?? 0));
}

/** Runs a change that may move the hit point maximum, and moves the current hit points with it. */
export function keepingWounds(hero: Hero, change: () => void) {
  const wounds = hero.hp > 0 ? maxHp(hero) - hero.hp : null;
  change();
  if (wounds !== null) hero.hp = Math.max(1, maxHp(hero) - wounds);
}

export const skillsOf = (hero: Hero) =>
  [
    ...new Set([
      ...(raceOf(hero).skills ?? []),
      ...(["skill", "talent", "lore_skill"] as const).flatMap((key) => picked(hero, key)),
      ...(hasFeature(hero, "Beguiling Influence") ? ["deception", "persuasion"] : []),
    ]),
  ] as Skill[];

/** The bonus for any check. Made once for a hero, since a stat block asks for all 24. */
export function checkBonuses(hero: Hero) {
  const proficiency = proficiencyBonus(hero.level);
  const skills = skillsOf(hero);
  const jack = hasFeature(hero, "Jack of All Trades") ? Math.floor(proficiency / 2) : 0;
  const athlete = hasFeature(hero, "Remarkable Athlete") ? Math.ceil(proficiency / 2) : 0;
  return (test: Skill | Ability) => {
    const ability = abilityFor(test);
    const modifier = abilityModifier(hero, ability);
    if (picked(hero, "expertise").includes(test)) return modifier + 2 * proficiency;
    if (skills.includes(test as Skill)) return modifier + proficiency;
    return modifier + Math.max(jack, ["str", "dex", "con"].includes(ability) ? athlete : 0);
  };
}
export const checkBonus = (hero: Hero, test: Skill | Ability) => checkBonuses(hero)(test);

export const abilityFor = (test: Skill | Ability): Ability => SKILL_ABILITIES[test as Skill] ?? test;

export function trainedSaves(hero: Hero): readonly Ability[] {
  if (hasFeature(hero, "Diamond Soul")) return ABILITIES;
  return hasFeature(hero, "Slippery Mind") ? [...classOf(hero).saves, "wis"] : classOf(hero).saves;
}

/** As a sheet shows it, with a paladin's aura. */
export function saveBonus(hero: Hero, ability: Ability): number {
  const training = trainedSaves(hero).includes(ability) ? proficiencyBonus(hero.level) : 0;
  const aura = hasFeature(hero, "Aura of Protection") ? Math.max(1, abilityModifier(hero, "cha")) : 0;
  return abilityModifier(hero, ability) + training + aura;
}

export function attacksPerAction(hero: Hero): number {
  const granted = hasFeature(hero, "Extra Attack") || hasFeature(hero, "Thirsting Blade");
  return 1 + Math.max(Number(granted), reached(classOf(hero).extraAttacks, hero.level));
}

export function spellcastingOf(hero: Hero) {
  const ability = classOf(hero).casting?.ability ?? (picked(hero, "race")[0] === "tiefling" ? "cha" : "int");
  const modifier = abilityModifier(hero, ability);
  const attack = modifier + proficiencyBonus(hero.level);
  return { ability, modifier, attack, dc: 8 + attack };
}
