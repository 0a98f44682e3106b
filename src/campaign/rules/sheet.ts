import type { Hero, PickKey } from "../state.js";
import { type Ability, modifierOf, SKILL_ABILITIES, type Skill } from "../tables/abilities.js";
import { CLASS_FEATURES, SUBCLASS_FEATURES } from "../tables/class-features.js";
import { CLASSES, type ClassId } from "../tables/classes.js";
import { proficiencyBonus, reached } from "../tables/progression.js";
import { RACES } from "../tables/races.js";
import { slug } from "../text.js";

const STANDARD_ARRAY = [15, 14, 13, 12, 10, 8];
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
  const fromSubclass = picked(hero, "subclass").length > 0 ? SUBCLASS_FEATURES[id][level] : undefined;
  return [...(CLASS_FEATURES[id][level] ?? []), ...(fromSubclass ?? [])];
}

export function featuresOf(hero: Hero): string[] {
  const features = [...raceOf(hero).traits];
  for (let level = 1; level <= hero.level; level++) features.push(...featuresAt(hero, level));
  return features;
}

export const hasFeature = (hero: Hero, name: string) => featuresOf(hero).includes(name);
export const hasStyle = (hero: Hero, style: string) => picked(hero, "style").includes(style);

/** The six scores to assign, the highest first. */
export const scorePool = (hero: Hero) =>
  picked(hero, "method")[0] === "roll" ? hero.rolledScores : STANDARD_ARRAY;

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
  [...(raceOf(hero).skills ?? []), ...picked(hero, "skill"), ...picked(hero, "talent")] as Skill[];

export function checkBonus(hero: Hero, test: Skill | Ability): number {
  const proficiency = proficiencyBonus(hero.level);
  const modifier = abilityModifier(hero, abilityFor(test));
  if (picked(hero, "expertise").includes(test)) return modifier + 2 * proficiency;
  if (skillsOf(hero).includes(test as Skill)) return modifier + proficiency;
  return modifier + (hasFeature(hero, "Jack of All Trades") ? Math.floor(proficiency / 2) : 0);
}

export const abilityFor = (test: Skill | Ability): Ability => SKILL_ABILITIES[test as Skill] ?? test;

export function saveBonus(hero: Hero, ability: Ability): number {
  const proficient = classOf(hero).saves.includes(ability) || hasFeature(hero, "Diamond Soul");
  const aura = hasFeature(hero, "Aura of Protection") ? Math.max(1, abilityModifier(hero, "cha")) : 0;
  return abilityModifier(hero, ability) + (proficient ? proficiencyBonus(hero.level) : 0) + aura;
}

export const attacksPerAction = (hero: Hero) => 1 + reached(classOf(hero).extraAttacks, hero.level);

export function spellcastingOf(hero: Hero) {
  const modifier = abilityModifier(hero, classOf(hero).casting?.ability ?? "int");
  const attack = modifier + proficiencyBonus(hero.level);
  return { modifier, attack, dc: 8 + attack };
}
