import type { Draft } from "../rules/draft.js";
import { classOf, hasSheet, picked, scoreOf, skillsOf } from "../rules/hero/sheet.js";
import type { Hero } from "../state.js";
import type { Ability } from "../tables/abilities.js";
import { BACKGROUNDS, type PickKey } from "../tables/picks.js";
import { headingOf, labelOf, optionsOf, type PlayerDecision } from "./decisions/decision.js";
import { decisionsOf, nextDecision } from "./decisions/decisions.js";

/** Takes back one pick, and what came with it. */
export function unpick(hero: Hero, key: PickKey, value: string) {
  const picks = picked(hero, key);
  hero.picks[key] = picks.toSpliced(picks.lastIndexOf(value), 1);
  if (key !== "background") return;
  const skills: string[] = BACKGROUNDS[value].skills;
  hero.picks.talent = picked(hero, "talent").filter((skill) => !skills.includes(skill));
}

export function pick(draft: Draft, key: PickKey, value: string) {
  const { hero, dice } = draft;
  let kept = value;
  if (key === "hit_points") {
    const sides = classOf(hero).hitDie;
    kept = String(value === "roll" ? dice.roll("Hit points", { count: 1, sides, bonus: 0 }) : sides / 2 + 1);
  }
  if (key === "method" && value === "standard") hero.picks.score = [];
  if (key === "method" && value === "suggested") hero.picks.score = [...classOf(hero).priority];
  if (key === "method" && value === "roll" && hero.rolledScores.length === 0) {
    hero.rolledScores = Array.from({ length: 6 }, () => dice.abilityScore()).sort((a, b) => b - a);
  }
  if (key === "background") {
    const fresh = BACKGROUNDS[value].skills.filter((skill) => !skillsOf(hero).includes(skill));
    hero.picks.talent = [...picked(hero, "talent"), ...fresh];
  }
  hero.picks[key] = [...picked(hero, key), kept];
}

function fitOne(hero: Hero, { key, count, values, loose }: PlayerDecision): boolean {
  const picks = picked(hero, key);
  if (picks.length === 0) return false;
  const allowed = loose ? picks : values();
  hero.picks[key] = picks.filter((value) => allowed.includes(value)).slice(0, count);
  return picked(hero, key).length < picks.length;
}

/**
 * Keeps every pick that the hero's race, class and level still allow, and returns the kinds of which some went. One
 * loss may cause another, as a pact boon's does its invocations'.
 */
export function fitPicks(hero: Hero): PickKey[] {
  if (!hasSheet(hero)) return [];
  if (picked(hero, "method")[0] === "suggested") hero.picks.score = [...classOf(hero).priority];
  const unblessed: Hero = { ...hero, tier: "mortal", adjustments: {}, level: 1 };
  const excess = picked(hero, "increase").find((ability) => scoreOf(unblessed, ability as Ability) > 20);
  if (excess) {
    unpick(hero, "increase", excess);
    return [...new Set<PickKey>(["increase", ...fitPicks(hero)])];
  }
  // While scores are being set again, what depends on them waits.
  const waits = (key: PickKey) => picked(hero, "score").length < 6 && ["score", "increase"].includes(key);
  const cut = decisionsOf(hero).find((decision) => !waits(decision.key) && fitOne(hero, decision));
  return cut ? [...new Set([cut.key, ...fitPicks(hero)])] : [];
}

export function takeRecommended(draft: Draft, creating: boolean) {
  const { hero } = draft;
  const taken = new Map<PickKey, string[]>();
  for (let next = nextDecision(hero, creating); next; next = nextDecision(hero, creating)) {
    const [value] = optionsOf(hero, next);
    taken.set(next.key, [...new Set([...(taken.get(next.key) ?? []), labelOf(next, value)])]);
    pick(draft, next.key, value);
    if (["race", "class", "background", "method", "score", "bonus"].includes(next.key)) fitPicks(hero);
  }
  for (const [key, labels] of taken) draft.tell(`${headingOf(key)}: ${labels.join(", ")}.`);
}

/** After god mode sets a level: takes back what the level no longer allows, and fills in what it now calls for. */
export function fitPicksToLevel(draft: Draft) {
  fitPicks(draft.hero);
  takeRecommended(draft, false);
}

/** The subclass is the only option that there is, so a player need not name it. */
export function settleSubclass(hero: Hero) {
  const [name, level] = classOf(hero).subclass;
  if (hero.level >= level) hero.picks.subclass = [name];
}
