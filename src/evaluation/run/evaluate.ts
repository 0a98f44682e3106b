import { mkdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { resolvePlay } from "../play-settings.js";
import { findTasks } from "../tasks.js";
import type { EvaluateOptions } from "./evaluate-options.js";
import { lockFolder } from "./lock-folder.js";
import { defaultFolder, type Plan, startOrResume } from "./plan-run.js";
import { playRest } from "./play-rest.js";
import { type Run, readRun } from "./read-run.js";

export interface Evaluation {
  readonly run: Run;
  /** Why episodes were left unfinished, if they were. */
  readonly stopped: "interrupted" | "out of tokens" | null;
}

export async function planRun(options: EvaluateOptions): Promise<Plan> {
  const { trials = 1, fixedSeed = false } = options;
  if (!Number.isInteger(trials) || trials < 1)
    throw new RangeError(`trials must be 1 or more, not ${trials}.`);
  const { settings } = await resolvePlay(options, options.games);
  return {
    settings: { ...settings, trials, fixedSeed },
    games: await findTasks(options.games, options.seed),
  };
}

/** Plays games × trials into a folder, or whatever is left of them there. */
export async function evaluate(options: EvaluateOptions): Promise<Evaluation> {
  const plan = await planRun(options);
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
