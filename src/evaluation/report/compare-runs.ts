import { normalizeScore } from "../../environment/rewards.js";
import type { FinishedRecord } from "../run/formats.js";
import type { Run } from "../run/read-run.js";
import { type Estimate, estimateOverGroups } from "../statistics.js";

/** The run's result minus the baseline's, over episodes with the same story and seed. */
export interface Difference {
  readonly pairs: number;
  readonly score: Estimate | null;
  readonly normalized: Estimate | null;
}

export interface Comparison {
  readonly baseline: string;
  readonly run: string;
  readonly games: readonly ({ readonly game: string } & Difference)[];
  readonly overall: Difference;
  /** Finished episodes of either run that have no partner in the other. */
  readonly unpaired: number;
  /** What the run was allowed, against the baseline, where they differ: its steps and its aids. */
  readonly unequal: readonly string[];
}

type Pair = readonly [baseline: FinishedRecord, run: FinishedRecord];

function byStoryAndSeed({ games, episodes, settings }: Run) {
  const stories = new Map(games.map(({ name, sha256 }) => [name, sha256 ?? name]));
  const key = ({ game, seed, trial }: FinishedRecord) =>
    `${stories.get(game)} ${seed} ${settings.fixedSeed ? trial : 0}`;
  return new Map(
    episodes.filter((record) => record.status === "finished").map((record) => [key(record), record]),
  );
}

function difference(games: readonly (readonly Pair[])[]): Difference {
  const over = (value: (record: FinishedRecord) => number | null) => {
    const subtract = (pair: Pair) => {
      const [before, after] = pair.map(value);
      return before === null || after === null ? [] : [after - before];
    };
    return estimateOverGroups(games.map((pairs) => pairs.flatMap(subtract)));
  };
  return {
    pairs: games.flat().length,
    score: over(({ score }) => score),
    normalized: over(({ score, maxScore }) => normalizeScore(score, maxScore)),
  };
}

const termsOf = ({ settings: { maxSteps, aids } }: Run) => ({
  steps: String(maxSteps ?? "unlimited"),
  aids: aids.join(", ") || "none",
});

function unequalTerms(baseline: Run, run: Run) {
  const [before, after] = [baseline, run].map(termsOf);
  return (["steps", "aids"] as const)
    .filter((term) => before[term] !== after[term])
    .map((term) => `${term} ${after[term]} against ${before[term]}`);
}

export function compareRuns(baseline: Run, run: Run): Comparison {
  const [before, after] = [baseline, run].map(byStoryAndSeed);
  const byGame = new Map(run.games.map(({ name }) => [name, [] as Pair[]]));
  for (const [key, record] of after) {
    const partner = before.get(key);
    if (partner) byGame.get(record.game)?.push([partner, record]);
  }
  const paired = [...byGame].filter(([, pairs]) => pairs.length > 0);
  const overall = difference([...byGame.values()]);
  return {
    baseline: baseline.name,
    run: run.name,
    games: paired.map(([game, pairs]) => ({ game, ...difference([pairs]) })),
    overall,
    unpaired: before.size + after.size - 2 * overall.pairs,
    unequal: unequalTerms(baseline, run),
  };
}
