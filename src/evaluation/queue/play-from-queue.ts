import type { Redis } from "ioredis";
import { totalTokens } from "../../models/model.js";
import type { JobResult } from "../run/jobs/job.js";
import { playJob } from "../run/jobs/play-job.js";
import { SharedCounters } from "../run/jobs/shared-counters.js";
import { usageIn } from "../run/tokens-paid.js";
import { connectRedis, type QueuedJob, raiseTokens, runKeys } from "./redis.js";
import { RedisJournal } from "./redis-journal.js";
import type { WorkerMemory } from "./worker-memory.js";

export interface QueueWork extends QueuedJob {
  readonly url: string;
  readonly counters: SharedArrayBuffer;
}

const STOP_POLL_MS = 250;

/** Plays a job whose story, journal and token count are all in Redis. One that pays for replies needs `memory`. */
export async function playFromQueue(
  redis: Redis,
  work: QueueWork,
  memory?: WorkerMemory,
): Promise<JobResult> {
  const keys = runKeys(work.runId);
  const stop = new AbortController();
  const checkStop = () =>
    redis.exists(keys.stop).then(
      (asked) => asked && stop.abort(),
      () => {},
    );
  const timer = setInterval(checkStop, STOP_POLL_MS);
  await checkStop();
  try {
    return await new SharedCounters(work.counters).watchStop(async (workerStop) => {
      const signal = AbortSignal.any([workerStop, stop.signal]);
      const endLease = await memory?.lease(keys, work.job.trajectory, signal);
      if (endLease === null) return { status: "stopped" };
      return playInto(redis, work, signal, memory).finally(endLease);
    });
  } finally {
    clearInterval(timer);
  }
}

async function playInto(
  redis: Redis,
  { runId, job }: QueuedJob,
  signal: AbortSignal,
  memory?: WorkerMemory,
): Promise<JobResult> {
  const keys = runKeys(runId);
  const { trajectory } = job;
  const [lines, hasEnded] = await Promise.all([
    redis.lrange(keys.journal(trajectory), 0, -1),
    redis.sismember(keys.ended, trajectory),
  ]);
  if (hasEnded) return { status: "stopped" };
  const journal = new RedisJournal(redis, keys, trajectory, lines);
  const forgetLater = memory?.remember(journal);
  let tokens = totalTokens(usageIn(lines));
  try {
    const outcome = await playJob(job, {
      journal,
      signal,
      readStory: () => redis.getBuffer(keys.story(job.header.game.sha256)),
      spend(more) {
        tokens += more;
        return raiseTokens(redis, keys, trajectory, tokens);
      },
    });
    return (await journal.close()) ? outcome : { status: "stopped" };
  } finally {
    forgetLater?.();
  }
}

let threadConnection: Redis | undefined;

/** A worker thread's task. */
export default async function playOnThread(work: QueueWork): Promise<JobResult> {
  threadConnection ??= await connectRedis(work.url);
  return playFromQueue(threadConnection, work);
}
