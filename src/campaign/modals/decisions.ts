import {
  abilityModifier,
  classIdOf,
  classOf,
  hasFeature,
  hasSheet,
  picked,
  raceOf,
  scoreOf,
  scorePool,
  skillsOf,
} from "../rules/sheet.js";
import type { Hero, PickKey } from "../state.js";
import { ABILITY_NAMES, type Ability, SKILLS } from "../tables/abilities.js";
import { CLASS_IDS } from "../tables/classes.js";
import { abilityIncreases, cantripsKnown, reached, spellSlots } from "../tables/progression.js";
import { RACES } from "../tables/races.js";
import { SPELLS, SPELLS_BY_ID } from "../tables/spells.js";
import { slug, titleCase } from "../text.js";

export interface Option {
  /** As `race_elf`: the decision's key, then the value. */
  id: string;
  label: string;
  value: string;
}

export interface Decision {
  key: PickKey;
  stage: "concept" | "mechanics" | "personality";
  /** What is asked for, as a noun: "a race". */
  asks: string;
  /** How many picks the hero is entitled to in all. */
  count: number;
  /** What is still on offer, the recommended one first. */
  options: () => Option[];
}

const CONCEPTS = [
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

const asWritten = (value: string) => value;
const abilityName = (ability: string) => ABILITY_NAMES[ability as Ability];

function spellsAllowed(hero: Hero): number {
  const { casting } = classOf(hero);
  if (!casting || !spellSlots(casting, hero.level).some(Boolean)) return 0;
  const levels = casting.slots === "half" ? Math.floor(hero.level / 2) : hero.level;
  return casting.known?.[hero.level - 1] ?? Math.max(1, levels + abilityModifier(hero, casting.ability));
}

/** The spells within reach, those of the least known level first, so that recommendations spread over the levels. */
function learnableSpells(hero: Hero, cantrips: boolean): string[] {
  const highest = spellSlots(classOf(hero).casting, hero.level).findLastIndex(Boolean) + 1;
  const known = Array<number>(10).fill(0);
  for (const id of picked(hero, "spell")) known[SPELLS_BY_ID[id].level]++;
  return SPELLS.filter(
    ({ level, classes }) =>
      classes.includes(classIdOf(hero)) && (cantrips ? level === 0 : level > 0 && level <= highest),
  )
    .sort((a, b) => known[a.level] - known[b.level] || b.level - a.level)
    .map((spell) => spell.id);
}

function spellLabel(id: string) {
  const { name, level } = SPELLS_BY_ID[id];
  return level > 0 ? `${name} (level ${level})` : name;
}

/** Every decision that the hero's race, class and level call for, made or not. Both modals work from this. */
export function decisionsOf(hero: Hero): Decision[] {
  const decisions: Decision[] = [];
  let stage: Decision["stage"] = "concept";
  function add(
    key: PickKey,
    asks: string,
    count: number,
    values: () => readonly string[],
    label = titleCase,
  ) {
    const repeats = key === "increase" || key === "hit_points";
    const options = () =>
      values()
        .filter((value) => repeats || !picked(hero, key).includes(value))
        .map((value) => ({ id: `${key}_${slug(value)}`, label: label(value), value }));
    decisions.push({ key, stage, asks, count, options });
  }

  add("concept", "a concept", 1, () => CONCEPTS, asWritten);
  add(
    "race",
    "a race",
    1,
    () => Object.keys(RACES),
    (race) => titleCase(race).replace(" ", "-"),
  );
  add("class", "a class", 1, () => CLASS_IDS);
  if (!hasSheet(hero)) return decisions;

  stage = "mechanics";
  const { level } = hero;
  const race = raceOf(hero);
  const trade = classOf(hero);
  const untrained = (skills: readonly string[]) =>
    skills.filter((skill) => !skillsOf(hero).some((known) => known === skill));
  const assigned = picked(hero, "score").length;
  const scoresSettled = assigned === 6 && picked(hero, "bonus").length === (race.freeBonuses ?? 0);
  const styles =
    Number(level >= (trade.styles?.[0] ?? Infinity)) + Number(hasFeature(hero, "Additional Fighting Style"));
  const average = trade.hitDie / 2 + 1;

  add(
    "method",
    "a way to set ability scores",
    1,
    () => Object.keys(METHODS),
    (method) => METHODS[method],
  );
  add(
    "score",
    `an ability for the score of ${scorePool(hero)[assigned]}`,
    hero.picks.method ? 6 : 0,
    () => trade.priority,
    abilityName,
  );
  add(
    "bonus",
    "an ability for a racial +1",
    race.freeBonuses ?? 0,
    () => trade.priority.filter((ability) => !race.bonuses[ability]),
    abilityName,
  );
  add("skill", "a class skill", trade.skillCount, () => untrained(trade.skills));
  add("talent", "a background skill", 2 + (race.freeSkills ?? 0), () =>
    untrained([...new Set([...trade.skills, ...SKILLS])]),
  );
  add(
    "hit_points",
    "hit points for the new level",
    level - 1,
    () => ["average", "roll"],
    (way) => (way === "roll" ? `Roll 1d${trade.hitDie} for hit points` : `Take ${average} hit points`),
  );
  add("subclass", "a subclass", Number(level >= trade.subclass[1]), () => [trade.subclass[0]]);
  add("style", "a fighting style", styles, () => trade.styles?.[1] ?? []);
  add("expertise", "a skill for expertise", 2 * reached(trade.expertise, level), () => skillsOf(hero));
  add(
    "increase",
    "an ability score to raise by 1",
    scoresSettled ? 2 * abilityIncreases(trade, level) : 0,
    () => trade.priority.filter((ability) => scoreOf(hero, ability) < 20),
    (ability) => `${abilityName(ability)} to ${scoreOf(hero, ability as Ability) + 1}`,
  );
  add(
    "cantrip",
    "a cantrip",
    trade.casting ? cantripsKnown(trade.casting, level) : 0,
    () => learnableSpells(hero, true),
    spellLabel,
  );
  add("spell", "a spell", spellsAllowed(hero), () => learnableSpells(hero, false), spellLabel);

  stage = "personality";
  add("name", "a name", 1, () => race.names, asWritten);
  add("personality", "a personality", 1, () => PERSONALITIES, asWritten);
  return decisions;
}

/** A decision with nothing left to pick is not open, so a modal can always be finished. */
export const openDecisions = (hero: Hero) =>
  decisionsOf(hero).filter(
    ({ key, count, options }) => picked(hero, key).length < count && options().length > 0,
  );
