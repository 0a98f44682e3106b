import { availableParallelism } from "node:os";
import { threadFile } from "../../../files/package-files.js";

/** Episodes at once, when they wait on a model. */
export const MODEL_CONCURRENCY = 8;

export interface Parallelism {
  /** Episodes at once: by default 8 that wait on a model, or else one for each thread. */
  readonly concurrency?: number;
  /** By default one for each core; with a model, one for each 64 episodes at once. */
  readonly threads?: number;
}

/** Worker threads whose task is the default export of the thread module `name`. */
export async function openThreadPool(
  name: string,
  { concurrency, threads = availableParallelism() }: Parallelism,
) {
  const { Piscina } = await import("piscina");
  const lanes = concurrency ?? threads;
  const maxThreads = Math.min(threads, lanes);
  const pool = new Piscina({
    filename: threadFile(name),
    minThreads: 0,
    maxThreads,
    concurrentTasksPerWorker: Math.ceil(lanes / maxThreads),
    // A thread keeps its compiled stories, and must see timers and sockets between tasks.
    idleTimeout: 60_000,
    atomics: "disabled",
  });
  return { pool, lanes };
}
