import type { Redis } from "ioredis";
import type { Outcome } from "../run/job.js";
import { playJob } from "../run/play-job.js";
import { SharedCounters } from "../run/shared-counters.js";
import { connectRedis, KEEP_SECONDS, type QueuedJob, runKeys } from "./redis.js";

export interface QueueWork extends QueuedJob {
  readonly url: string;
  readonly counters: SharedArrayBuffer;
}

const STOP_POLL_MS = 250;

// A worker that was taken for dead may still be writing. Only the one that has seen every line may add one.
const APPEND_IF_LATEST = `
  if redis.call("LLEN", KEYS[1]) ~= tonumber(ARGV[1]) then return 0 end
  redis.call("RPUSH", KEYS[1], ARGV[2])
  return redis.call("EXPIRE", KEYS[1], ARGV[3])`;

/** Plays a job whose story, journal and token count are all in Redis. */
export async function playFromQueue(redis: Redis, { runId, job, counters }: QueueWork): Promise<Outcome> {
  const keys = runKeys(runId);
  const key = keys.journal(job.trajectory);
  const lines = await redis.lrange(key, 0, -1);
  const stop = new AbortController();
  let length = lines.length;
  let overtaken = false;

  async function append(line: string) {
    overtaken ||= !(await redis.eval(APPEND_IF_LATEST, 1, key, length++, line, KEEP_SECONDS));
    if (overtaken) throw new Error("Another worker has taken over this episode.");
  }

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
        journal: { lines, append },
        signal: AbortSignal.any([workerStop, stop.signal]),
        readStory: () => redis.getBuffer(keys.story(job.header.game.sha256)),
        spend: (tokens) => redis.incrby(keys.tokens, tokens),
      }),
    );
    return overtaken ? { status: "stopped" } : outcome;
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
