import type { Redis } from "ioredis";
import type { Outcome } from "../run/job.js";
import { playJob } from "../run/play-job.js";
import { SharedCounters } from "../run/shared-counters.js";
import { connectRedis, type QueuedJob, runKeys } from "./redis.js";
import { RedisJournal } from "./redis-journal.js";

export interface QueueWork extends QueuedJob {
  readonly url: string;
  readonly counters: SharedArrayBuffer;
}

const STOP_POLL_MS = 250;

/** Plays a job whose story, journal and token count are all in Redis. */
export async function playFromQueue(redis: Redis, { runId, job, counters }: QueueWork): Promise<Outcome> {
  const keys = runKeys(runId);
  const key = keys.journal(job.trajectory);
  const journal = new RedisJournal(redis, key, await redis.lrange(key, 0, -1));
  const stop = new AbortController();
  const checkStop = () =>
    redis.exists(keys.stop).then(
      (asked) => asked && stop.abort(),
      () => {},
    );
  const timer = setInterval(checkStop, STOP_POLL_MS);
  await checkStop();
  try {
    const outcome = await new SharedCounters(counters).watchStop((workerStop) =>
      playJob(job, {
        journal,
        signal: AbortSignal.any([workerStop, stop.signal]),
        readStory: () => redis.getBuffer(keys.story(job.header.game.sha256)),
        spend: (tokens) => redis.incrby(keys.tokens, tokens),
      }),
    );
    return (await journal.close()) ? outcome : { status: "stopped" };
  } finally {
    clearInterval(timer);
  }
}

let threadConnection: Redis | undefined;

/** A worker thread's task. */
export default async function playOnThread(work: QueueWork): Promise<Outcome> {
  threadConnection ??= await connectRedis(work.url);
  return playFromQueue(threadConnection, work);
}
