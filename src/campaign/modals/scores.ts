import { refuse } from "../errors.js";
import type { Draft } from "../rules/draft.js";
import { classOf, hasSheet, picked, STANDARD_ARRAY, scorePool } from "../rules/hero/sheet.js";
import { ABILITY_NAMES, type Ability } from "../tables/abilities.js";

const ONE_SCORE = /(str|dex|con|int|wis|cha)[a-z]*_?(\d+)/g;
const POINTS = 27;

/** As `scores_cha15_dex14`, or `cha_15`. */
export const isScores = (id: string) => /^(?:scores?_)?(?:str|dex|con|int|wis|cha)[a-z]*_?\d/.test(id);

const pointCost = (score: number) =>
  score < 8 || score > 15 ? Infinity : score - 8 + Math.max(0, score - 13);
const times = (list: number[], value: number) => list.filter((other) => other === value).length;
const holds = (pool: number[], scores: number[]) =>
  scores.every((score) => times(scores, score) <= times(pool, score));

/** Gives some or all abilities their scores. One that loses its score takes the one that has come free. */
export function assignScores(draft: Draft, id: string) {
  const { hero } = draft;
  if (!hasSheet(hero)) refuse("scores come after a race and a class");
  const wanted = new Map([...id.matchAll(ONE_SCORE)].map(([, ability, score]) => [ability, Number(score)]));
  const scores = [...wanted.values()].sort((a, b) => b - a);
  const [current = "standard"] = picked(hero, "method");
  const bought = scores.length === 6 && scores.reduce((sum, score) => sum + pointCost(score), 0) <= POINTS;
  if (holds(scorePool(hero), scores)) hero.picks.method = [current === "suggested" ? "standard" : current];
  else if (holds(STANDARD_ARRAY, scores)) hero.picks.method = ["standard"];
  else if (holds(hero.rolledScores, scores)) hero.picks.method = ["roll"];
  else if (bought) Object.assign(hero.picks, { method: ["points"], points: scores.map(String) });
  else {
    const rolled = hero.rolledScores.length > 0 ? `, from the rolled ${hero.rolledScores.join(", ")}` : "";
    refuse(
      `scores before racial bonuses come from ${STANDARD_ARRAY.join(", ")}${rolled}, or are six from 8 to 15 that cost ${POINTS} points at most`,
    );
  }

  const pool = scorePool(hero);
  const order = [...new Set([...picked(hero, "score"), ...classOf(hero).priority])];
  const settled = new Set<string>();
  for (const [ability, score] of wanted) {
    const from = order.indexOf(ability);
    const to = pool.findIndex((value, place) => value === score && !settled.has(order[place]));
    [order[from], order[to]] = [order[to], ability];
    settled.add(ability);
  }
  hero.picks.score = order;
  const assigned = order.map((ability, place) => `${ABILITY_NAMES[ability as Ability]} ${pool[place]}`);
  draft.tell(`Ability scores: ${assigned.join(", ")}.`);
}
