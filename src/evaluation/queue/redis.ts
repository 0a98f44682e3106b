import { Redis } from "ioredis";
import type { Job } from "../run/jobs/job.js";

/** Episodes that wait on a model and episodes that need a core are taken at different rates. */
export const QUEUES = { model: "lanthorn-model", cpu: "lanthorn-cpu" } as const;

/** What an abandoned run leaves in Redis goes away after a week. */
export const KEEP_SECONDS = 7 * 24 * 3600;

export interface QueuedJob {
  readonly runId: string;
  readonly job: Job;
  /** See `keyProof`. */
  readonly proof?: string;
}

export const runKeys = (runId: string) => ({
  stop: `lanthorn:${runId}:stop`,
  /** Tokens by trajectory, and their sum. */
  usage: `lanthorn:${runId}:usage`,
  /** Trajectories with lines that `eval` has not fetched. */
  changed: `lanthorn:${runId}:changed`,
  /** Trajectories whose jobs are not to be played, should Redis go back to a time when they were waiting. */
  ended: `lanthorn:${runId}:ended`,
  /** Replies that were paid for and are in no trajectory. */
  unused: `lanthorn:${runId}:unused`,
  story: (sha256: string | null) => `lanthorn:${runId}:story:${sha256}`,
  journal: (trajectory: string) => `lanthorn:${runId}:${trajectory}`,
  writer: (trajectory: string) => `lanthorn:${runId}:writer:${trajectory}`,
  lease: (trajectory: string) => `lanthorn:${runId}:lease:${trajectory}`,
});

export type RunKeys = ReturnType<typeof runKeys>;

// An episode gives its total, not what it adds, so that saying it again repairs a loss and does no harm.
const RAISE_TOKENS = `
  local more = tonumber(ARGV[2]) - tonumber(redis.call("HGET", KEYS[1], ARGV[1]) or 0)
  if more > 0 then redis.call("HSET", KEYS[1], ARGV[1], ARGV[2]) end
  local sum = redis.call("HINCRBY", KEYS[1], "sum", math.max(more, 0))
  redis.call("EXPIRE", KEYS[1], ARGV[3])
  return sum`;

/** Says how many tokens an episode has used in all, and gives the run's sum. */
export const raiseTokens = async (redis: Redis, keys: RunKeys, trajectory: string, tokens: number) =>
  Number(await redis.eval(RAISE_TOKENS, 1, keys.usage, trajectory, tokens, KEEP_SECONDS));

/** Everyone is back this soon after Redis is, to put back what it lost before a job is begun again. */
const RECONNECT_MS = 250;

/** Fails at once if Redis is not there. Once connected, it waits out any break, and says so once for each. */
export async function connectRedis(url: string, onBreak?: (message: string) => void): Promise<Redis> {
  if (!/^rediss?:\/\//i.test(url) || !URL.canParse(url)) {
    throw new Error("The queue must be a URL such as redis://localhost:6379.");
  }
  // The URL may hold a password, so only its host is shown.
  const server = `Redis at ${new URL(url).host}`;
  const redis = new Redis(url, {
    lazyConnect: true,
    maxRetriesPerRequest: null,
    retryStrategy: () => RECONNECT_MS,
  });
  let cause: Error | undefined;
  redis.on("error", (error) => {
    cause ??= error;
  });
  try {
    await redis.connect();
    const watch = () =>
      redis.once("reconnecting", () => onBreak?.(`${server} is gone. Waiting for it to return.`));
    watch().on("ready", watch);
    return redis;
  } catch (error) {
    redis.disconnect();
    throw new Error(`${server} cannot be used: ${(cause ?? (error as Error)).message}`);
  }
}
