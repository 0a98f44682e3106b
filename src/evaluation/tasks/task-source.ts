import type { Environment, InvalidActionOptions } from "../../environment/index.js";
import type { Model } from "../../models/index.js";
import type { PlaySettings, Task } from "../files/formats.js";

/** What an environment is made with: a game's, a campaign's, and the one that a user's function gives. */
export interface EnvironmentRequest extends InvalidActionOptions {
  /** Left out where the environment is asked for its own limit. */
  readonly maxSteps?: number;
  readonly includeValidActions: boolean;
  /** The run's model, for a narrator or a judge. Its calls are recorded with the episode's. */
  model(): Promise<Model>;
}

/** A task with the story file that it is read from here. A catalog game's own `file` is `null`. */
export interface FoundTask extends Task {
  readonly storyFile: string | null;
}

export type NamedTask = Omit<Task, "seed">;

/** What a task needs that no recording may choose, or that has travelled with a job. */
export interface AtHand {
  readonly story?: Uint8Array | null;
  /** Where the user's environment may be found, in order of preference. */
  readonly envFiles?: readonly string[];
  readonly timeoutSeconds?: number;
}

/** One kind of thing to play. */
export interface TaskSource {
  holds(task: NamedTask, settings: PlaySettings): boolean;
  open(
    task: NamedTask,
    request: EnvironmentRequest,
    atHand: AtHand & { readonly settings: PlaySettings },
  ): Promise<{ environment: Environment; taskIndex: number }>;
}

/** For what has no benchmark seed. It is fixed, so that the same command gives the same run. */
export const UNLISTED_SEED = 1;

/** A task's name as it stands in the names of files. */
export const fileStem = (name: string) => name.toLowerCase().replace(/[^\p{L}\p{N}_-]/gu, "_");
