import { mkdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { resolvePlay } from "../play-settings.js";
import { findTasks } from "../tasks.js";
import type { EvaluateOptions } from "./evaluate-options.js";
import { lockFolder } from "./lock-folder.js";
import { defaultFolder, startOrResume } from "./plan-run.js";
import { playRest } from "./play-rest.js";
import { type Run, readRun } from "./read-run.js";

export interface Evaluation {
  readonly run: Run;
  /** Why episodes were left unfinished, if they were. */
  readonly stopped: "interrupted" | "out of tokens" | null;
}

/** Plays games × trials into a folder, or whatever is left of them there. */
export async function evaluate(options: EvaluateOptions): Promise<Evaluation> {
  const { trials = 1, fixedSeed = false } = options;
  const { settings } = await resolvePlay(options);
  const games = await findTasks(options.games, options.seed);
  const plan = { settings: { ...settings, trials, fixedSeed }, games };
  const out = options.out ?? defaultFolder(plan);
  mkdirSync(join(out, "episodes"), { recursive: true });
  const unlock = lockFolder(resolve(out));
  try {
    const stopped = await playRest(startOrResume(out, plan), plan, options);
    return { run: readRun(out), stopped };
  } finally {
    unlock();
  }
}
