import { Queue, QueueEvents } from "bullmq";
import { addUsage, NO_USAGE } from "../../models/index.js";
import { type Executor, GRACE_MS, type Job, type Outcome } from "../run/job.js";
import type { ExecutorOptions } from "../run/local-executor.js";
import { parseTrajectory } from "../run/read-trajectory.js";
import { EpisodeStore } from "./episode-store.js";
import { jobAlarms } from "./job-alarms.js";
import { connectRedis, KEEP_SECONDS, QUEUES, type QueuedJob } from "./redis.js";

/** Jobs in Redis at once, unless --concurrency says otherwise. */
const WINDOW = 512;

/** Hands jobs to workers through BullMQ, and collects what they write. */
export async function openQueueExecutor(
  url: string,
  runId: string,
  options: ExecutorOptions & { onNotice?(message: string): void },
): Promise<Executor> {
  const { signal, concurrency = WINDOW, onNotice } = options;
  const connection = await connectRedis(url, onNotice);
  const store = new EpisodeStore(connection, runId, options.folder);
  const name = options.usesModel ? QUEUES.model : QUEUES.cpu;
  // The connection repairs itself, and a command that really fails rejects.
  const ignore = () => {};
  const queue = new Queue<QueuedJob, Outcome>(name, { connection }).on("error", ignore);
  const events = new QueueEvents(name, { connection }).on("error", ignore);
  await events.waitUntilReady();
  // Counting workers needs CLIENT LIST, which a Redis user with limited rights lacks.
  if ((await queue.getWorkersCount().catch(ignore)) === 0)
    onNotice?.("Waiting for workers: start lanthorn worker --queue URL.");

  const { keys } = store;
  const stories = new Set<string>();
  let tokens = Math.max(options.tokens, Number(await connection.get(keys.tokens)));
  await connection.multi().del(keys.stop).set(keys.tokens, tokens, "EX", KEEP_SECONDS).exec();
  const readTokens = async () => {
    tokens = Number(await connection.get(keys.tokens));
  };
  const timer = setInterval(() => readTokens().catch(ignore), 1000);
  let giveUpAt = Number.POSITIVE_INFINITY;
  signal.addEventListener("abort", () => {
    giveUpAt = performance.now() + 2 * GRACE_MS;
    connection.set(keys.stop, 1, "EX", KEEP_SECONDS).catch(ignore);
  });

  const setAlarm = jobAlarms(events, signal);

  /** One turn through the queue. A job that an earlier `eval` left with a worker is joined, not repeated. */
  async function attempt(job: Job, jobId: string): Promise<Outcome | Error> {
    await queue.remove(jobId);
    await store.upload(job);
    await queue.add("episode", { runId, job }, { jobId });
    for (;;) {
      // Set before looking, so that a job which ends in between is not missed.
      const alarm = setAlarm(jobId);
      const state = await queue.getJobState(jobId);
      if (state === "completed") return (await queue.getJob(jobId))?.returnvalue ?? { status: "stopped" };
      if (state === "failed") return new Error((await queue.getJob(jobId))?.failedReason);
      const abandoned = signal.aborted && (state !== "active" || performance.now() > giveUpAt);
      if (abandoned || state === "unknown") return { status: "stopped" };
      await alarm;
    }
  }

  async function play(job: Job): Promise<Outcome> {
    const jobId = `${runId}/${job.trajectory}`;
    stories.add(keys.story(job.header.game.sha256));
    for (let outcome: Outcome | Error | undefined; ; outcome = await attempt(job, jobId)) {
      const lines = await store.download(job);
      const { result, receipts = [] } = lines.length > 0 ? parseTrajectory(lines, job.trajectory) : {};
      if (result) outcome = { status: "finished", result };
      if (outcome instanceof Error) {
        const usage = receipts.map((receipt) => receipt.usage).reduce(addUsage, NO_USAGE);
        outcome = { status: "failed", error: outcome.message, usage };
      }
      // A worker that was shut down hands its episode back unfinished.
      if ((!outcome || outcome.status === "stopped") && !signal.aborted) continue;
      if (await queue.remove(jobId)) await connection.del(keys.journal(job.trajectory));
      return outcome ?? { status: "stopped" };
    }
  }

  return {
    lanes: concurrency,
    play,
    status: () => ({ tokens, stepsUnderWay: 0 }),
    async close() {
      clearInterval(timer);
      await connection.del(keys.tokens, ...stories);
      await Promise.all([queue.close(), events.close()]);
      connection.disconnect();
    },
  };
}
