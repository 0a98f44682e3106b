import { availableParallelism } from "node:os";
import { NO_USAGE } from "../../../models/index.js";
import { sum } from "../../statistics.js";
import { describeError, type Executor, type Host, type JobResult } from "./job.js";
import playLocally, { type LocalWork } from "./play-locally.js";
import { SharedCounters } from "./shared-counters.js";
import { MODEL_CONCURRENCY, openThreadPool, type Parallelism } from "./thread-pool.js";

export interface ExecutorOptions extends Parallelism, Pick<Host, "model" | "onRemarks"> {
  readonly folder: string;
  readonly usesModel: boolean;
  /** Used by earlier attempts at the run, by trajectory. */
  readonly tokens: ReadonlyMap<string, number>;
  readonly signal: AbortSignal;
}

const MODEL_EPISODES_PER_THREAD = 64;

/** Episodes that wait on a model share this thread, unless they are very many; the others get threads of their own. */
export async function openLocalExecutor(options: ExecutorOptions): Promise<Executor> {
  const { folder, usesModel, model, onRemarks, signal, concurrency = MODEL_CONCURRENCY } = options;
  const shared = new SharedCounters();
  shared.add("tokens", sum([...options.tokens.values()]));
  signal.addEventListener("abort", () => shared.add("stops", 1));
  const enough = Math.min(availableParallelism(), Math.ceil(concurrency / MODEL_EPISODES_PER_THREAD));
  const size = usesModel ? { concurrency, threads: options.threads ?? enough } : options;
  const inline = usesModel && (size.threads === 1 || typeof model === "object");
  const threads = inline ? null : await openThreadPool("play-locally", size);

  const crashed = (error: unknown): JobResult => ({
    status: "failed",
    error: describeError(error),
    usage: NO_USAGE,
  });

  return {
    lanes: threads?.lanes ?? concurrency,
    play(job) {
      const work: LocalWork = { job, folder, counters: shared.buffer };
      return (threads ? threads.pool.run(work) : playLocally({ ...work, model, onRemarks })).catch(crashed);
    },
    status: () => ({ tokens: shared.add("tokens"), stepsUnderWay: shared.add("stepsUnderWay") }),
    close: async () => threads?.pool.destroy(),
  };
}
