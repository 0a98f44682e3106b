import { normalizeScore } from "../../environment/rewards.js";
import { totalTokens } from "../../models/model.js";
import type { EpisodeRecord, FinishedRecord } from "../run/formats.js";
import type { Run } from "../run/read-run.js";
import { type Estimate, estimateOverGroups, sum } from "../statistics.js";
import { type Comparison, compareRuns } from "./compare-runs.js";
import { type CurvePoint, meanCurve } from "./mean-curve.js";

/** Means are over finished episodes only. One is `null` when no episode has the value. */
export interface Summary {
  readonly finished: number;
  readonly failed: number;
  /** Planned, and neither finished nor failed. */
  readonly pending: number;
  readonly score: Estimate | null;
  readonly peakScore: Estimate | null;
  /** Score ÷ maximum. */
  readonly normalized: Estimate | null;
  readonly wins: number;
  readonly steps: Estimate | null;
  readonly moves: Estimate | null;
  readonly rooms: Estimate | null;
  /** Failed episodes count too. */
  readonly tokens: number;
  /** The mean of score ÷ maximum overall, and of the score for one game. */
  readonly curve: readonly CurvePoint[];
}

export interface RunReport extends Pick<Run, "name" | "settings" | "versions"> {
  readonly games: readonly ({ readonly game: string; readonly maxScore: number | null } & Summary)[];
  /** Every game weighs the same. */
  readonly overall: Summary;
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

function summarize(games: readonly (readonly EpisodeRecord[])[], trials: number): Omit<Summary, "curve"> {
  const groups = games.map(finishedOf);
  const [all, finished] = [games.flat(), groups.flat()];
  const over = (value: (record: FinishedRecord) => number | null) =>
    estimateOverGroups(groups.map((group) => group.map(value).filter((known) => known !== null)));
  return {
    finished: finished.length,
    failed: all.length - finished.length,
    pending: games.length * trials - all.length,
    score: over(({ score }) => score),
    peakScore: over(({ peakScore }) => peakScore),
    normalized: over(({ score, maxScore }) => normalizeScore(score, maxScore)),
    wins: finished.filter(({ won }) => won).length,
    steps: over(({ steps }) => steps),
    moves: over(({ moves }) => moves),
    rooms: over(({ rooms }) => rooms),
    tokens: sum(all.map(({ usage }) => totalTokens(usage))),
  };
}

function reportRun({ name, settings, versions, games, episodes }: Run): RunReport {
  const byGame = games.map((game) => episodes.filter((record) => record.game === game.name));
  const finished = byGame.map(finishedOf);
  return {
    name,
    settings,
    versions,
    games: games.map(({ name: game }, index) => ({
      game,
      maxScore: finished[index][0]?.maxScore ?? null,
      ...summarize([byGame[index]], settings.trials),
      curve: meanCurve([finished[index]], (score) => score),
    })),
    overall: { ...summarize(byGame, settings.trials), curve: meanCurve(finished, normalizeScore) },
    failures: episodes.filter((record) => record.status === "failed"),
  };
}

export function buildReport(given: readonly Run[]): Report {
  const isShared = (name: string) => given.filter((run) => run.name === name).length > 1;
  const runs = given.map((run) => (isShared(run.name) ? { ...run, name: run.folder } : run));
  const comparisons = runs.slice(1).map((run) => compareRuns(runs[0], run));
  return { format: "lanthorn-report", version: 1, runs: runs.map(reportRun), comparisons };
}
