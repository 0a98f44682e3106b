import type { Step } from "../agents/agent.js";
import type { Action, Environment, ResetOptions, State } from "../environment/index.js";
import { ModelError } from "../models/index.js";
import { Episode, type EpisodeOptions } from "./episode/episode.js";
import type { EpisodeResult } from "./episode/tally.js";
import { inLanes } from "./in-lanes.js";

export interface Trajectory {
  readonly result: EpisodeResult;
  readonly steps: readonly Step[];
  readonly finalState: State;
}

export interface TrajectoryOptions extends EpisodeOptions {
  /** Played before the agent's first move. */
  readonly firstAction?: Action | string;
}

/** Plays one episode to its end, from a reset or from `state`. */
export async function runTrajectory(options: TrajectoryOptions): Promise<Trajectory> {
  const steps = [...(options.history ?? [])];
  const onStep = (step: Step) => {
    steps.push(step);
    return options.onStep?.(step);
  };
  const episode = await Episode.start({ ...options, onStep });
  if (options.firstAction !== undefined) await episode.play(options.firstAction);
  await episode.run();
  return { result: await episode.finish(), steps, finalState: episode.state };
}

export interface BatchOptions extends TrajectoryOptions {
  readonly environment: Environment;
  /** How each episode starts; by default, every task once. */
  readonly episodes?: readonly (ResetOptions & Pick<EpisodeOptions, "state" | "agentSeed">)[];
  /** 8 by default. */
  readonly concurrency?: number;
}

/** Plays many episodes and settles each, in order. Only a stop, or a model that can never answer, rejects. */
export async function runBatch(options: BatchOptions): Promise<PromiseSettledResult<Trajectory>[]> {
  const { episodes = options.environment.tasks.map((_, taskIndex) => ({ taskIndex })), concurrency = 8 } =
    options;
  const settled: PromiseSettledResult<Trajectory>[] = [];
  const waiting = episodes.entries();
  const lanes = Math.min(concurrency, episodes.length || 1);
  await inLanes(
    lanes,
    () => waiting.next().value,
    async ([index, start]) => {
      try {
        settled[index] = { status: "fulfilled", value: await runTrajectory({ ...options, ...start }) };
      } catch (reason) {
        if (options.signal?.aborted || (reason instanceof ModelError && reason.kind === "setup"))
          throw reason;
        settled[index] = { status: "rejected", reason };
      }
    },
  );
  return settled;
}
