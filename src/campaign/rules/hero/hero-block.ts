import type { Hero } from "../../state.js";
import { ABILITIES, SKILLS } from "../../tables/abilities.js";
import { type Build, type Grant, known } from "../../tables/features/grant.js";
import { findFeature, grantOf } from "../../tables/features/index.js";
import { findMagicItem } from "../../tables/items/magic-items.js";
import type { Feature, KnownSpell, Pool, StatBlock } from "../../tables/mechanics.js";
import { proficiencyBonus, spellSlots } from "../../tables/progression.js";
import { findSpell, SPELLS_BY_ID } from "../../tables/spells/spells.js";
import { wornArmorClass } from "./gear.js";
import {
  abilityFor,
  abilityModifier,
  checkBonuses,
  classIdOf,
  classOf,
  featuresOf,
  maxHp,
  picked,
  raceOf,
  scoreOf,
  spellcastingOf,
  trainedSaves,
} from "./sheet.js";

const RITUAL_CASTERS = ["bard", "cleric", "druid", "wizard"];

export function buildOf(hero: Hero): Build {
  const features = featuresOf(hero);
  const proficiency = proficiencyBonus(hero.level);
  return {
    classId: classIdOf(hero),
    level: hero.level,
    proficiency,
    score: (ability) => scoreOf(hero, ability),
    modifier: (ability) => abilityModifier(hero, ability),
    dc: (ability) => 8 + proficiency + abilityModifier(hero, ability),
    picked: (key) => picked(hero, key),
    has: (name) => features.includes(name),
    spent: (pool) => hero.spent[pool] ?? 0,
  };
}

export function grantsOf(hero: Hero): (Grant & { name: string })[] {
  const build = buildOf(hero);
  return featuresOf(hero).map((name) => ({ name, ...grantOf(name, build) }));
}

/** The proper name of a spell or feature that god mode can grant. */
export const grantable = (name: string) => findSpell(name)?.name ?? findFeature(name);

const slotsOf = (hero: Hero) => spellSlots(classOf(hero).casting, hero.level);

/** A granted spell uses the hero's slots if any is high enough, and is otherwise cast once a day. */
function gifts(hero: Hero): Grant {
  const highest = slotsOf(hero).findLastIndex(Boolean) + 1;
  const spells = (hero.granted ?? []).flatMap((name) => findSpell(name) ?? []);
  return {
    text: "",
    pools: spells.filter(({ level }) => level > highest).map(({ id }) => ({ id, max: 1, rest: "long" })),
    spells: spells.map(({ id, level }) => (level > highest ? { id, free: { pool: id } } : { id })),
  };
}

const itemsAtWork = (hero: Hero) =>
  hero.inventory.flatMap(({ name, equipped }) => {
    const item = findMagicItem(name);
    return item && (equipped || !item.worn) ? item : [];
  });

function spellsOf(hero: Hero, grants: Grant[]): KnownSpell[] {
  const ritualist = RITUAL_CASTERS.includes(classIdOf(hero)) || picked(hero, "ritual").length > 0;
  const altering = grants.flatMap(({ alters }) => alters ?? []);
  const learnt = known([...picked(hero, "cantrip"), ...picked(hero, "spell")]);
  const all = [...learnt, ...grants.flatMap(({ spells }) => spells ?? [])];
  // A spell that is both learnt and given is listed once for each way of casting it.
  const ways = new Map(all.map((spell) => [`${spell.id} ${!spell.free} ${spell.ritual}`, spell]));
  return [...ways.values()].map((spell) => {
    const { id, ritual, deed } = SPELLS_BY_ID[spell.id];
    const cast: KnownSpell = { ...(ritual && ritualist && !spell.free && { ritual: "also" }), ...spell };
    if (deed && altering.length > 0)
      cast.deed = (casting) =>
        altering.reduce((altered, alter) => alter(altered, id, casting), deed(casting));
    return cast;
  });
}

/** Several features may draw on one pool, which the first of them holds. */
function asFeatures(grants: (Grant & { name: string })[]): Feature[] {
  const held = new Set<string>();
  return grants.map(({ power, powers = [], pools = [], spells: _, alters: __, ...feature }) => ({
    ...feature,
    pools: pools.filter(({ id }) => !held.has(id) && held.add(id)),
    powers: power ? [{ name: feature.name, ...power }, ...powers] : powers,
  }));
}

function reserves(hero: Hero): Pool[] {
  const rest = classOf(hero).casting?.slots === "pact" ? "short" : "long";
  const slots = slotsOf(hero).map((max, index): Pool => ({ id: `slot_${index + 1}`, max, rest }));
  return [{ id: "hit_dice", max: hero.level, rest: "long" }, ...slots.filter(({ max }) => max > 0)];
}

/** The hero as the rules see any creature, worked out from the picks. */
export function heroBlock(hero: Hero): StatBlock {
  const grants = [...grantsOf(hero), ...itemsAtWork(hero)];
  const given = gifts(hero);
  const spells = spellsOf(hero, [...grants, given]);
  const bonusFor = checkBonuses(hero);
  const { ability, attack, dc } = spellcastingOf(hero);
  const hitDice = {
    name: "Hit Dice",
    text: `At a short rest, each heals 1d${classOf(hero).hitDie} plus Con. A long rest restores half.`,
    pools: [...reserves(hero), ...(given.pools ?? [])],
  };
  return {
    type: "humanoid",
    size: raceOf(hero).small ? "small" : "medium",
    ac: wornArmorClass(hero),
    hp: maxHp(hero),
    scores: ABILITIES.map((id) => scoreOf(hero, id)),
    saves: Object.fromEntries(
      trainedSaves(hero).map((id) => [id, abilityModifier(hero, id) + proficiencyBonus(hero.level)]),
    ),
    skills: Object.fromEntries(
      [...SKILLS, ...ABILITIES]
        .map((test) => [test, bonusFor(test)] as const)
        .filter(([test, bonus]) => bonus > abilityModifier(hero, abilityFor(test))),
    ),
    features: asFeatures([hitDice, ...grants]),
    ...(spells.length > 0 && { casting: { ability, level: hero.level, attack, dc, spells } }),
  };
}
