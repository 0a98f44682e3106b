import type { ModelOptions, ModelSource, Usage } from "../../../models/index.js";
import type { EpisodeResult } from "../../episode/tally.js";
import type { TrajectoryHeader } from "../../files/formats.js";
import type { Journal } from "../../files/json-lines.js";

/** One episode, as plain data that can be sent to a thread or to another machine. */
export interface Job {
  readonly header: TrajectoryHeader;
  /** The trajectory's place in the run's folder. */
  readonly trajectory: string;
  /** On the machine that planned the run. */
  readonly storyFile: string | null;
  /** Where a user's agent may be found, in order of preference. */
  readonly agentFiles: readonly string[];
  /** The same for a user's environment. */
  readonly envFiles: readonly string[];
  readonly patience: Pick<ModelOptions, "timeoutSeconds" | "retries">;
  readonly maxTokensTotal?: number;
}

/** What an episode found out about the model, for the user and for the run's record. */
export interface Remarks {
  readonly warnings: string[];
  /** Settings that were not sent as given: what was sent instead, or `null`. */
  readonly sent: Record<string, unknown>;
}

export type JobResult = { readonly remarks?: Remarks } & (
  | { readonly status: "finished"; readonly result: EpisodeResult }
  | { readonly status: "failed"; readonly error: string; readonly usage: Usage }
  /** Unfinished, and ready to go on. */
  | { readonly status: "stopped" }
  | { readonly status: "out of tokens" }
  /** No episode can go on until the user acts: a bad key, say, or a full disk. */
  | { readonly status: "fatal"; readonly error: string }
);

/** What differs between playing a job here and playing it for a queue. */
export interface Host {
  readonly journal: Journal;
  readonly signal: AbortSignal;
  /** A model that is an object, and so cannot travel in a job. */
  readonly model?: ModelSource;
  onRemarks?(remarks: Remarks): void;
  readStory(): Promise<Uint8Array | null>;
  /** Adds to the tokens that the whole run has used, and gives the sum. */
  spend(tokens: number): Promise<number>;
  onSteps?(count: number): void;
}

/** Where a run's jobs are played. */
export interface Executor {
  /** How many jobs to hand it at once. */
  readonly lanes: number;
  play(job: Job): Promise<JobResult>;
  /** Tokens used by the whole run, and steps taken by the episodes under way. */
  status(): { tokens: number; stepsUnderWay: number };
  close(): Promise<void>;
}

/** After a stop, calls in flight get this long to arrive, since they are paid for either way. */
export const GRACE_MS = 5000;

export const describeError = (error: unknown) => (error instanceof Error ? error.message : String(error));
