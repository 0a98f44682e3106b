import type { FinishedRecord } from "../files/formats.js";
import type { Run } from "../files/read-run.js";
import { type Estimate, estimateInRanges, rangeOf } from "../statistics.js";
import { type Measure, points, share } from "./measures.js";

/** The run's result minus the baseline's, over episodes with the same story and seed. */
export interface Difference {
  readonly pairs: number;
  readonly score: Estimate | null;
  readonly normalized: Estimate | null;
  readonly peakNormalized: Estimate | null;
}

export interface Comparison {
  readonly baseline: string;
  readonly run: string;
  readonly games: readonly ({ readonly game: string } & Difference)[];
  readonly overall: Difference;
  /** Finished episodes of either run that have no partner in the other. */
  readonly unpaired: number;
  /** What the run was allowed, against the baseline, where they differ: its steps, its aids, and playing on after the end. */
  readonly unequal: readonly string[];
}

type Pair = readonly [baseline: FinishedRecord, run: FinishedRecord];

function byStoryAndSeed({ games, episodes, settings }: Run) {
  // Copies of one story under several names are told apart by those.
  const lastNames = new Map(games.map(({ name, sha256 }) => [sha256, name]));
  const stories = new Map(
    games.map(({ name, sha256 }) => [
      name,
      sha256 && lastNames.get(sha256) === name ? sha256 : `${sha256} ${name}`,
    ]),
  );
  const key = ({ game, seed, trial }: FinishedRecord) =>
    `${stories.get(game)} ${seed} ${settings.fixedSeed ? trial : 0}`;
  return new Map(
    episodes.filter((record) => record.status === "finished").map((record) => [key(record), record]),
  );
}

function difference(games: readonly (readonly Pair[])[]): Difference {
  const over = ({ value, most }: Measure) => {
    const subtract = (pair: Pair) => {
      const [before, after] = pair.map(value);
      return before === null || after === null ? [] : [after - before];
    };
    return estimateInRanges(
      games.map((pairs) => {
        const records = pairs.flat();
        const [low, high] = rangeOf(
          records.map((record) => value(record) ?? 0),
          records[0] && most(records[0]),
        );
        return { values: pairs.flatMap(subtract), range: [low - high, high - low] };
      }),
    );
  };
  return {
    pairs: games.flat().length,
    score: over(points("score")),
    normalized: over(share("score")),
    peakNormalized: over(share("peakScore")),
  };
}

const termsOf = ({ settings: { maxSteps, aids, onEnd, oneLine } }: Run) => ({
  steps: String(maxSteps ?? "unlimited"),
  aids: aids.join(", ") || "none",
  "on-end": onEnd ?? "stop",
  "one-line": oneLine ? "on" : "off",
});

function unequalTerms(baseline: Run, run: Run) {
  const [before, after] = [baseline, run].map(termsOf);
  return (["steps", "aids", "on-end", "one-line"] as const)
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
