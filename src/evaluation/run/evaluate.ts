import { mkdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { lockFolder } from "../../files/lock-folder.js";
import { type Run, readRun } from "../files/read-run.js";
import { planPlay } from "../settings/plan-play.js";
import { withProtocol } from "../settings/protocols.js";
import type { EvaluateOptions } from "./evaluate-options.js";
import { defaultFolder, type RunPlan, startOrResume } from "./plan-run.js";
import { playRest } from "./play-rest.js";

export interface Evaluation {
  readonly run: Run;
  /** Why episodes were left unfinished, if they were. */
  readonly stopped: "interrupted" | "out of tokens" | null;
}

export async function planRun(asked: EvaluateOptions): Promise<RunPlan> {
  const options = withProtocol(asked);
  const { trials = 1, fixedSeed = false } = options;
  if (!Number.isInteger(trials) || trials < 1)
    throw new RangeError(`trials must be 1 or more, not ${trials}.`);
  if (options.queue && typeof options.model === "object")
    throw new Error(
      "A model that is an object cannot be sent to workers. Name the model, or leave out the queue.",
    );
  const given = Object.entries({ ...options.agentOptions, onEnd: options.onEnd }).filter(
    ([, value]) => value !== undefined,
  );
  const { settings, tasks } = await planPlay(options);
  if (settings.agentOptions.archive !== undefined && trials * tasks.length > 1)
    throw new RangeError("An archive holds the search of one episode. Use it with one game and one trial.");
  return {
    settings: { ...settings, trials, fixedSeed },
    games: tasks,
    given: given.map(([name]) => name),
  };
}

/** Plays games × trials into a folder, or whatever is left of them there. */
export async function evaluate(options: EvaluateOptions): Promise<Evaluation> {
  const plan = await planRun(options);
  const out = options.out ?? defaultFolder(plan);
  mkdirSync(join(out, "episodes"), { recursive: true });
  const lost = new AbortController();
  const unlock = await lockFolder(resolve(out), "run", (error) => lost.abort(error));
  try {
    const signal = AbortSignal.any([lost.signal, options.signal ?? lost.signal]);
    const stopped = await playRest(...startOrResume(out, plan), { ...options, signal });
    lost.signal.throwIfAborted();
    return { run: readRun(out), stopped };
  } finally {
    unlock();
  }
}
