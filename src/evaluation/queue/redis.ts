import { Redis } from "ioredis";
import type { Job } from "../run/job.js";

/** Episodes that wait on a model and episodes that need a core are taken at different rates. */
export const QUEUES = { model: "lanthorn-model", cpu: "lanthorn-cpu" } as const;

/** What an abandoned run leaves in Redis goes away after a week. */
export const KEEP_SECONDS = 7 * 24 * 3600;

export interface QueuedJob {
  readonly runId: string;
  readonly job: Job;
}

export const runKeys = (runId: string) => ({
  stop: `lanthorn:${runId}:stop`,
  tokens: `lanthorn:${runId}:tokens`,
  story: (sha256: string | null) => `lanthorn:${runId}:story:${sha256}`,
  journal: (trajectory: string) => `lanthorn:${runId}:${trajectory}`,
});

/** Fails at once if Redis is not there. Once connected, it waits out any break, and says so once for each. */
export async function connectRedis(url: string, onBreak?: (message: string) => void): Promise<Redis> {
  if (!/^rediss?:\/\//i.test(url) || !URL.canParse(url)) {
    throw new Error("The queue must be a URL such as redis://localhost:6379.");
  }
  // The URL may hold a password, so only its host is shown.
  const server = `Redis at ${new URL(url).host}`;
  const redis = new Redis(url, { lazyConnect: true, maxRetriesPerRequest: null });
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
