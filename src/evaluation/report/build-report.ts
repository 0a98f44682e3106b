import { normalizeScore } from "../../environment/rewards.js";
import { totalTokens } from "../../models/model.js";
import type { EpisodeRecord } from "../files/formats.js";
import type { Run } from "../files/read-run.js";
import { estimateInRanges, rangeOf, sum } from "../statistics.js";
import { type Comparison, compareRuns } from "./compare-runs.js";
import { meanCurve } from "./mean-curve.js";
import { count, type Measure, points, share } from "./measures.js";
import { noticesOf } from "./notices.js";
import type { Summary } from "./summary.js";

export interface RunReport extends Pick<Run, "name" | "settings" | "versions"> {
  readonly games: readonly ({ readonly game: string; readonly maxScore: number | null } & Summary)[];
  /** Every game weighs the same. */
  readonly overall: Summary;
  /** What a reader must know before trusting the figures. */
  readonly notices: readonly string[];
  readonly failures: readonly Extract<EpisodeRecord, { status: "failed" }>[];
}

export interface Report {
  readonly format: "lanthorn-report";
  readonly version: 1;
  readonly runs: readonly RunReport[];
  /** Each later run against the first. */
  readonly comparisons: readonly Comparison[];
}

const finishedOf = (records: readonly EpisodeRecord[]) =>
  records.filter((record) => record.status === "finished");

function summarize(
  games: readonly (readonly EpisodeRecord[])[],
  trials: number,
  unfinished: Run["unfinished"],
): Omit<Summary, "curve"> {
  const groups = games.map(finishedOf);
  const [all, finished] = [games.flat(), groups.flat()];
  const over = ({ value, most }: Measure) =>
    estimateInRanges(
      groups.map((group) => {
        const values = group.map(value).filter((known) => known !== null);
        return { values, range: rangeOf(values, group[0] && most(group[0])) };
      }),
    );
  const steps = sum(finished.map(({ steps }) => steps));
  return {
    finished: finished.length,
    failed: all.length - finished.length,
    pending: games.length * trials - all.length,
    score: over(points("score")),
    peakScore: over(points("peakScore")),
    normalized: over(share("score")),
    peakNormalized: over(share("peakScore")),
    noCommand: steps > 0 ? sum(finished.map(({ invalidActions }) => invalidActions)) / steps : null,
    wins: finished.filter(({ won }) => won).length,
    steps: over(count("steps")),
    moves: over(count("moves")),
    rooms: over(count("rooms")),
    tokensEstimated: [...all, ...unfinished].some(({ usage }) => usage.estimated),
    tokens: sum([...all, ...unfinished].map(({ usage }) => totalTokens(usage))),
  };
}

function reportRun(run: Run): RunReport {
  const { name, settings, versions, games, episodes, unfinished = [] } = run;
  const byName = new Map(games.map((game) => [game.name, [] as EpisodeRecord[]]));
  for (const record of episodes) byName.get(record.game)?.push(record);
  const byGame = [...byName.values()];
  const finished = byGame.map(finishedOf);
  const overall = summarize(byGame, settings.trials, unfinished);
  return {
    name,
    settings,
    versions,
    games: games.map(({ name: game }, index) => ({
      game,
      maxScore: finished[index][0]?.maxScore ?? null,
      ...summarize(
        [byGame[index]],
        settings.trials,
        unfinished.filter((outlay) => outlay.game === game),
      ),
      curve: meanCurve([finished[index]], (score) => score),
    })),
    overall: { ...overall, curve: meanCurve(finished, normalizeScore) },
    notices: noticesOf(run, overall),
    failures: episodes.filter((record) => record.status === "failed"),
  };
}

export function buildReport(given: readonly Run[]): Report {
  const isShared = (name: string) => given.filter((run) => run.name === name).length > 1;
  const runs = given.map((run) => (isShared(run.name) ? { ...run, name: run.folder } : run));
  const comparisons = runs.slice(1).map((run) => compareRuns(runs[0], run));
  return { format: "lanthorn-report", version: 1, runs: runs.map(reportRun), comparisons };
}
