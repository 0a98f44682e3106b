import { basename, join } from "node:path";
import {
  buildReport,
  listRuns,
  type Recording,
  type Run,
  readRun,
  readTrajectory,
} from "../../evaluation/index.js";
import { isRun } from "../../evaluation/run/read-run.js";
import { messageOf, refusal } from "../http/api-error.js";
import type { EpisodeAddress } from "../watch/schemas.js";
import type { RunList, RunsReport } from "./schemas.js";

/** The runs in one folder. A name is only ever looked up among them, and never joined to a path. */
export class Runs {
  constructor(private readonly folder: string) {}

  list(): RunList {
    const list: RunList = { folder: this.folder, runs: [], unreadable: [] };
    for (const folder of this.#folders) {
      try {
        const run = readRun(folder);
        const [{ name, settings, overall }] = buildReport([run]).runs;
        list.runs.push({ name, settings, overall, created: run.created, games: run.games.length });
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
    const episodesOf = ({ episodes }: Run) =>
      episodes.map((record) => {
        const { game, trial, seed } = record;
        return record.status === "failed"
          ? { game, trial, seed, score: null, steps: null, ending: `failed: ${record.error}` }
          : { game, trial, seed, score: record.score, steps: record.steps, ending: record.ending };
      });
    return {
      runs: report.runs.map((run, index) => ({ ...run, episodes: episodesOf(runs[index]) })),
      comparisons: report.comparisons,
    };
  }

  recording({ run, game, trial }: EpisodeAddress): Recording {
    const { folder, episodes } = this.#read(run);
    const record = episodes.find((episode) => episode.game === game && episode.trial === trial);
    if (!record) throw refusal(404, `The run ${run} has no trial ${trial} of ${game}.`);
    return readTrajectory(join(folder, record.trajectory));
  }

  get #folders() {
    return isRun(this.folder) ? [this.folder] : listRuns(this.folder);
  }

  #read(name: string) {
    const folder = this.#folders.find((path) => basename(path) === name);
    if (!folder) throw refusal(404, `There is no run "${name}" in ${this.folder}.`);
    return readRun(folder);
  }
}
