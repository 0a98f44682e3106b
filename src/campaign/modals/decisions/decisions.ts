import { isProficientWith } from "../../rules/hero/gear.js";
import {
  classIdOf,
  classOf,
  hasFeature,
  hasSheet,
  picked,
  raceOf,
  scoreOf,
  scorePool,
  skillsOf,
} from "../../rules/hero/sheet.js";
import type { Hero } from "../../state.js";
import { ABILITY_NAMES, type Ability, SKILLS } from "../../tables/abilities.js";
import { CLASS_IDS } from "../../tables/classes.js";
import { EQUIPMENT } from "../../tables/items/equipment.js";
import { KITS } from "../../tables/items/kits.js";
import { BACKGROUNDS, type PickKey } from "../../tables/picks.js";
import { abilityIncreases, reached } from "../../tables/progression.js";
import { RACES } from "../../tables/races.js";
import { titleCase } from "../../text.js";
import { asWritten, isWaiting, type PlayerDecision } from "./decision.js";
import { featureDecisions } from "./feature-decisions.js";
import { spellDecisions } from "./spell-decisions.js";

export const CONCEPTS = [
  "A wanderer looking for a home",
  "A veteran with a debt to pay",
  "A scholar chasing a forbidden answer",
  "An outcast with something to prove",
];
const PERSONALITIES = [
  "Steady and dry-witted",
  "Bold and quick to laugh",
  "Wary and fiercely loyal",
  "Curious beyond all good sense",
];
const METHODS: Record<string, string> = {
  suggested: "Standard scores, arranged for the class",
  standard: "Standard scores, arranged by me",
  roll: "Roll the scores",
};

const abilityName = (ability: string) => ABILITY_NAMES[ability as Ability];
const inOwnWords = { count: 1, label: asWritten, loose: true } as const;

// biome-ignore format: one decision a line
const FIRST: PlayerDecision[] = [
  { key: "concept", stage: "concept", asks: "a concept", values: () => CONCEPTS, optional: true, ...inOwnWords },
  { key: "race", stage: "concept", asks: "a race", count: 1, values: () => Object.keys(RACES), label: (race) => titleCase(race).replace(" ", "-") },
  { key: "class", stage: "concept", asks: "a class", count: 1, values: () => CLASS_IDS },
];

function scoreDecisions(hero: Hero): PlayerDecision[] {
  const { priority } = classOf(hero);
  const race = raceOf(hero);
  const next = scorePool(hero)[picked(hero, "score").length];
  // biome-ignore format: one decision a line
  return [
    { key: "method", asks: "a way to set ability scores", count: 1, values: () => Object.keys(METHODS), label: (method) => METHODS[method] ?? "Bought with points", loose: true },
    { key: "score", asks: `an ability for the score of ${next}`, count: picked(hero, "method").length * 6, values: () => priority, label: abilityName },
    { key: "bonus", asks: "an ability for a racial +1", count: race.freeBonuses ?? 0, values: () => priority.filter((ability) => !race.bonuses[ability]), label: abilityName },
  ];
}

function skillDecisions(hero: Hero): PlayerDecision[] {
  const trade = classOf(hero);
  const race = raceOf(hero);
  const anySkill = [...new Set([...trade.skills, ...SKILLS])];
  const trained: string[] = skillsOf(hero);
  const skill = (key: PickKey, asks: string, count: number, skills = anySkill): PlayerDecision => ({
    key,
    asks,
    count,
    values: () => skills.filter((name) => !race.skills?.includes(name)),
    allows: (name) => !trained.includes(name),
  });
  // biome-ignore format: one decision a line
  return [
    { key: "background", asks: "a background", count: 1, optional: true, unasked: picked(hero, "talent").length > 1, values: () => [...new Set([trade.background, ...Object.keys(BACKGROUNDS)])], detail: (id) => BACKGROUNDS[id].skills.map(titleCase).join(" and ") },
    skill("skill", "a class skill", trade.skillCount, trade.skills),
    skill("talent", "a background skill", 2 + (race.freeSkills ?? 0)),
    skill("lore_skill", "a skill from the college", hasFeature(hero, "Bonus Proficiencies") ? 3 : 0),
    { key: "expertise", asks: "a skill for expertise", count: 2 * reached(trade.expertise, hero.level), values: () => anySkill.filter((name) => trained.includes(name)) },
  ];
}

function levelDecisions(hero: Hero): PlayerDecision[] {
  const trade = classOf(hero);
  const { hitDie, priority, subclass } = trade;
  const score = (ability: string) => scoreOf(hero, ability as Ability);
  const scoresSettled =
    picked(hero, "score").length === 6 && picked(hero, "bonus").length === (raceOf(hero).freeBonuses ?? 0);
  // biome-ignore format: one decision a line
  return [
    { key: "hit_points", asks: "hit points for the new level", count: hero.level - 1, values: () => ["average", "roll"], label: (way) => (way === "roll" ? `Roll 1d${hitDie} for hit points` : `Take ${hitDie / 2 + 1} hit points`), loose: true },
    // The SRD has one subclass for each class, so finishing takes it.
    { key: "subclass", asks: "a subclass", count: Number(hero.level >= subclass[1]), values: () => [subclass[0]], optional: true },
    { key: "increase", asks: "an ability score to raise by 1", count: scoresSettled ? 2 * abilityIncreases(trade, hero.level) : 0, values: () => priority, allows: (ability) => score(ability) < 20, label: (ability) => `${abilityName(ability)} to ${score(ability) + 1}` },
  ];
}

function lastDecisions(hero: Hero): PlayerDecision[] {
  const kits = KITS[classIdOf(hero)];
  const arms = () =>
    EQUIPMENT.filter((item) => item.weapon && isProficientWith(hero, item)).map(({ name }) => name);
  // biome-ignore format: one decision a line
  return [
    { key: "gear", asks: "starting gear", count: 1, optional: true, values: () => Object.keys(kits), detail: (kit) => kits[kit].join(", ") },
    { key: "weapon", asks: "another weapon in place of the gear's first", count: 1, optional: true, unasked: true, values: arms, label: asWritten },
    { key: "name", stage: "personality", asks: "a name", values: () => raceOf(hero).names, ...inOwnWords },
    { key: "personality", stage: "personality", asks: "a personality", values: () => PERSONALITIES, optional: true, ...inOwnWords },
  ];
}

/** Every decision that the hero's race, class and level could call for, made or not. Both modals work from this. */
export function decisionsOf(hero: Hero): PlayerDecision[] {
  if (!hasSheet(hero)) return FIRST;
  const { beforeSpells, invocations } = featureDecisions(hero);
  const [cantrips, ...spells] = spellDecisions(hero);
  const [concept, ...kin] = FIRST;
  return [
    { ...concept, unasked: true },
    ...kin,
    ...scoreDecisions(hero),
    ...skillDecisions(hero),
    ...levelDecisions(hero),
    ...beforeSpells,
    cantrips,
    invocations,
    ...spells,
    ...lastDecisions(hero),
  ];
}

const CREATION_ONLY: PickKey[] = ["concept", "background", "gear", "weapon", "personality"];

/** The decisions that can be made or changed: all in creation, and later those that the rules still call for. */
export const decisionsFor = (hero: Hero, creating: boolean) =>
  decisionsOf(hero).filter(({ key, count }) => count > 0 && (creating || !CREATION_ONLY.includes(key)));

/** The decision that the player is asked for next. */
export const nextDecision = (hero: Hero, creating: boolean) =>
  decisionsFor(hero, creating).find((decision) => !decision.unasked && isWaiting(hero, decision));

/** What keeps a modal from being finished. */
export const openDecisions = (hero: Hero) =>
  decisionsOf(hero).filter((decision) => !decision.optional && isWaiting(hero, decision));
