import { existsSync } from "node:fs";
import { basename, join, relative, sep } from "node:path";
import {
  buildReport,
  findRuns,
  isRunning,
  type Run,
  readRun,
  readTrajectory,
} from "../../evaluation/index.js";
import { messageOf, refusal } from "../http/api-error.js";
import { mayName } from "../watch/choose-player.js";
import { whyNotContinued } from "../watch/continuation.js";
import type { EpisodeAddress } from "../watch/schemas.js";
import { StepViewer } from "../watch/step-viewer.js";
import type { RunList, RunReport, RunsReport, TrajectoryView } from "./schemas.js";

function episodesOf({ episodes, unfinished }: Run, isAtWork: boolean): RunReport["episodes"] {
  const unknown = { score: null, steps: null };
  return [
    ...episodes.map((record) => {
      const { game, trial, seed } = record;
      return record.status === "failed"
        ? { game, trial, seed, ...unknown, ending: "failed", error: record.error }
        : { game, trial, seed, score: record.score, steps: record.steps, ending: record.ending };
    }),
    ...unfinished.map(({ game, trial, seed }) => ({
      game,
      trial,
      seed,
      ...unknown,
      ending: isAtWork ? "running" : "unfinished",
    })),
  ];
}

/** The runs under one folder. A name is only ever looked up among them, and never joined to a path. */
export class Runs {
  constructor(
    private readonly folder: string,
    private readonly model: string | undefined,
  ) {}

  list(): RunList {
    const list: RunList = { folder: this.folder, runs: [], unreadable: [] };
    for (const folder of findRuns(this.folder)) {
      try {
        const run = this.#readFolder(folder);
        const [{ name, settings, overall }] = buildReport([run]).runs;
        const { created, games } = run;
        list.runs.push({
          name,
          settings,
          overall,
          created,
          games: games.length,
          isRunning: isRunning(folder),
        });
      } catch (error) {
        list.unreadable.push(messageOf(error));
      }
    }
    list.runs.sort((a, b) => b.created.localeCompare(a.created));
    return list;
  }

  report(names: string[]): RunsReport {
    const runs = names.map((name) => this.#read(name));
    const report = buildReport(runs);
    return {
      runs: report.runs.map((run, index) => {
        const isAtWork = isRunning(runs[index].folder);
        return { ...run, isRunning: isAtWork, episodes: episodesOf(runs[index], isAtWork) };
      }),
      comparisons: report.comparisons,
    };
  }

  episode({ run, game, trial }: EpisodeAddress) {
    const { folder, episodes, unfinished } = this.#read(run);
    const record = [...episodes, ...unfinished].find(
      (episode) => episode.game === game && episode.trial === trial,
    );
    if (!record) throw refusal(404, `The run ${run} has no trial ${trial} of ${game}.`);
    const error = "error" in record ? String(record.error) : null;
    const path = join(folder, record.trajectory);
    if (!existsSync(path))
      throw refusal(404, `${path} is missing.${error ? ` The episode failed: ${error}` : ""}`);
    const recording = readTrajectory(path);
    return { recording, error, isRunning: !recording.result && !error && isRunning(folder) };
  }

  async trajectory(address: EpisodeAddress): Promise<TrajectoryView> {
    const { recording, ...standing } = this.episode(address);
    const [{ hasStory }, view] = await StepViewer.open(recording);
    return {
      ...view,
      ...standing,
      notContinued: whyNotContinued(recording, hasStory),
      continuesWith: view.model && mayName(view.model, this.model) ? view.model : undefined,
    };
  }

  /** A run inside another folder, as an ablation's are, is named by both. */
  #nameOf(folder: string) {
    return relative(this.folder, folder).replaceAll(sep, "/") || basename(folder);
  }

  #readFolder(folder: string): Run {
    return { ...readRun(folder), name: this.#nameOf(folder) };
  }

  #read(name: string) {
    const folder = findRuns(this.folder).find((path) => this.#nameOf(path) === name);
    if (!folder) throw refusal(404, `There is no run "${name}" in ${this.folder}.`);
    return this.#readFolder(folder);
  }
}
