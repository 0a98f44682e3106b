import type { EpisodeRecord } from "../files/formats.js";
import type { EpisodeRequest } from "../settings/episode-request.js";
import type { TaskOptions } from "../settings/plan-play.js";
import type { Parallelism } from "./jobs/thread-pool.js";
import type { RunStatus } from "./run-progress.js";

export interface EvaluateOptions extends EpisodeRequest, TaskOptions, Parallelism {
  /** By default a folder under LANTHORN_HOME that is named after the settings. */
  readonly out?: string;
  readonly trials?: number;
  readonly fixedSeed?: boolean;
  /** No call is begun once the run, over all its attempts, has used this many. */
  readonly maxTokensTotal?: number;
  /** A Redis URL. The episodes are then played by workers. */
  readonly queue?: string;
  readonly signal?: AbortSignal;
  /** Called when an episode ends, and a few times a second. */
  onStatus?(status: RunStatus): void;
  onEpisode?(record: EpisodeRecord): void;
  onNotice?(message: string): void;
}
