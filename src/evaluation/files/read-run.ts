import { existsSync, readdirSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { homeDirectory } from "../../files/directories.js";
import { isLocked } from "../../files/lock-folder.js";
import { readText } from "../../files/read-text.js";
import { addUsage, NO_USAGE } from "../../models/model.js";
import { type Outlay, readOutlays } from "../run/tokens-paid.js";
import { type EpisodeRecord, type Manifest, manifestSchema, parseStored, recordSchema } from "./formats.js";
import { readLines } from "./json-lines.js";
import { readUnused } from "./unused-replies.js";

export const MANIFEST_FILE = "run.json";
export const RESULTS_FILE = "results.jsonl";

export interface Run extends Manifest {
  /** The folder's name. */
  readonly name: string;
  readonly folder: string;
  /** Those that have finished or failed, by game and then by trial. `trajectory` is relative to the folder. */
  readonly episodes: readonly EpisodeRecord[];
  /** What has been paid for in the others. */
  readonly unfinished: readonly Outlay[];
}

export const runsDirectory = () => join(homeDirectory(), "runs");

export const isRun = (folder: string) => existsSync(join(folder, MANIFEST_FILE));

/** The folders of the runs in `directory`. */
export function listRuns(directory = runsDirectory()): string[] {
  const names = existsSync(directory) ? readdirSync(directory).sort() : [];
  return names.map((name) => join(directory, name)).filter(isRun);
}

const DEEPEST_RUN = 3;

/** The run that `folder` is, or else those in it and in its folders, such as an ablation's. */
export function findRuns(folder: string, depth = DEEPEST_RUN): string[] {
  if (isRun(folder)) return [folder];
  if (depth === 0) return [];
  try {
    return readdirSync(folder)
      .sort()
      .flatMap((name) => findRuns(join(folder, name), depth - 1));
  } catch {
    // A file, or a folder that is missing or not ours to read.
    return [];
  }
}

/** Whether an evaluation is at work in a run's folder. */
export const isRunning = (folder: string) => isLocked(folder, "run");

/** The runs in a folder of runs; otherwise the folder itself. */
export const runsIn = (folder: string) => (listRuns(folder).length > 0 ? listRuns(folder) : [folder]);

/** It may be read while it is still running. */
export function readRun(folder: string): Run {
  const [manifestPath, resultsPath] = [join(folder, MANIFEST_FILE), join(folder, RESULTS_FILE)];
  if (!isRun(folder)) throw new Error(`${folder} holds no run: there is no ${manifestPath}.`);
  const manifest = parseStored(manifestSchema, readText(manifestPath), manifestPath);

  const latest = new Map<string, EpisodeRecord>();
  for (const [index, line] of (existsSync(resultsPath) ? readLines(resultsPath) : []).entries()) {
    if (!line.trim()) continue;
    const record = parseStored(recordSchema, line, `${resultsPath}, line ${index + 1},`);
    latest.set(record.trajectory, record);
  }
  const isFinished = (trajectory: string) => latest.get(trajectory)?.status === "finished";
  const outlays = readOutlays(folder, isFinished);
  // A failed episode may have been played on since.
  for (const { trajectory, usage } of outlays) {
    const failed = latest.get(trajectory);
    if (failed) latest.set(trajectory, { ...failed, usage });
  }
  const unused = readUnused(folder);
  const withUnused = <Paid extends Outlay>(paid: Paid) => ({
    ...paid,
    usage: addUsage(paid.usage, unused.get(paid.trajectory) ?? NO_USAGE),
  });
  const unfinished = outlays.filter(({ trajectory }) => !latest.has(trajectory)).map(withUnused);
  const order = new Map(manifest.games.map(({ name }, index) => [name, index]));
  const place = ({ game, trial }: EpisodeRecord) => (order.get(game) ?? 0) * manifest.settings.trials + trial;
  const episodes = [...latest.values()].map(withUnused).sort((a, b) => place(a) - place(b));
  return { ...manifest, name: basename(resolve(folder)), folder, episodes, unfinished };
}
