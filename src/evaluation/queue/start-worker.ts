import { Worker } from "bullmq";
import type { Job, JobResult } from "../run/jobs/job.js";
import { SharedCounters } from "../run/jobs/shared-counters.js";
import { MODEL_CONCURRENCY, openThreadPool, type Parallelism } from "../run/jobs/thread-pool.js";
import { keyRefusal } from "./key-proof.js";
import { playFromQueue, type QueueWork } from "./play-from-queue.js";
import { connectRedis, KEEP_SECONDS, QUEUES, type QueuedJob } from "./redis.js";
import { WorkerMemory } from "./worker-memory.js";

export interface WorkerOptions extends Parallelism {
  /** A Redis URL. */
  readonly queue: string;
  /** A model whose address may be sent LANTHORN_API_KEY. */
  readonly model?: string;
  onEpisode?(job: Job, outcome: JobResult): void;
  onError?(error: Error): void;
}

// A killed worker's episodes pass to another in about ten seconds. Games run off this thread, which renews the locks.
const RECOVERY = { lockDuration: 8000, stalledInterval: 2000, maxStalledCount: 10 };

/** Plays episodes from a queue until it is closed. Episodes under way then go back to the queue. */
export async function startWorker(options: WorkerOptions): Promise<{ close(): Promise<void> }> {
  const { queue: url, concurrency = MODEL_CONCURRENCY, onEpisode, onError } = options;
  const connection = await connectRedis(url, (message) => onError?.(new Error(message)));
  const memory = new WorkerMemory(connection);
  const shared = new SharedCounters();
  const { pool, lanes } = await openThreadPool("play-from-queue", options);

  function listen(name: string, concurrency: number, play: (work: QueueWork) => Promise<JobResult>) {
    const keep = { age: KEEP_SECONDS };
    const settings = { connection, concurrency, removeOnComplete: keep, removeOnFail: keep, ...RECOVERY };
    return new Worker<QueuedJob, JobResult>(
      name,
      async ({ data }) => {
        const error = keyRefusal(data, options.model);
        return error ? { status: "fatal", error } : play({ ...data, url, counters: shared.buffer });
      },
      settings,
    )
      .on("completed", ({ data }, outcome) => onEpisode?.(data.job, outcome))
      .on("failed", (_, error) => onError?.(error))
      .on("error", (error) => onError?.(error));
  }
  const workers = [
    listen(QUEUES.cpu, lanes, (work) => pool.run(work)),
    listen(QUEUES.model, concurrency, (work) => playFromQueue(connection, work, memory)),
  ];
  await Promise.all(workers.map((worker) => worker.waitUntilReady()));

  return {
    async close() {
      const closing = workers.map((worker) => worker.close());
      shared.add("stops", 1);
      await Promise.all(closing);
      await pool.destroy();
      connection.disconnect();
    },
  };
}
