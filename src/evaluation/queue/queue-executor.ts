import { setTimeout as sleep } from "node:timers/promises";
import { Queue, QueueEvents } from "bullmq";
import { addUsage, NO_USAGE, totalTokens } from "../../models/index.js";
import { parseTrajectory } from "../files/read-trajectory.js";
import { readUnused, UNUSED_FILE } from "../files/unused-replies.js";
import { type Executor, GRACE_MS, type Job, type JobResult } from "../run/jobs/job.js";
import type { ExecutorOptions } from "../run/jobs/local-executor.js";
import { sum } from "../statistics.js";
import { EpisodeStore } from "./episode-store.js";
import { jobAlarms } from "./job-alarms.js";
import { keyProof } from "./key-proof.js";
import { connectRedis, KEEP_SECONDS, QUEUES, type QueuedJob, raiseTokens } from "./redis.js";

/** Jobs in Redis at once, unless --concurrency says otherwise. */
const WINDOW = 512;
/** Replies reach the folder this soon, so that Redis and a worker can die together and lose no more. */
const FETCH_MS = 100;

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
  const queue = new Queue<QueuedJob, JobResult>(name, { connection }).on("error", ignore);
  const events = new QueueEvents(name, { connection }).on("error", ignore);
  await events.waitUntilReady();
  // Counting workers needs CLIENT LIST, which a Redis user with limited rights lacks.
  if ((await queue.getWorkersCount().catch(ignore)) === 0)
    onNotice?.("Waiting for workers: start lanthorn worker --queue URL.");

  const { keys } = store;
  const stories = new Set<string>();
  const underWay = new Set<string>();
  const ended = new Set<string>();
  const paid = new Map(options.tokens);
  let tokens = sum([...paid.values()]);

  /** Tells Redis what the run has done: at the start, and after a break in which it may have lost that. */
  async function remind() {
    await Promise.all([
      ...[...ended].map((trajectory) => connection.sadd(keys.ended, trajectory)),
      connection.expire(keys.ended, KEEP_SECONDS),
      ...[...paid].map(([trajectory, tokens]) => raiseTokens(connection, keys, trajectory, tokens)),
      ...[...underWay].map((trajectory) => store.sync(trajectory)),
    ]);
  }
  await connection.del(keys.stop, keys.ended);
  await remind();
  connection.on("ready", () => remind().catch(ignore));

  async function fetchNews() {
    const changed = await connection.spop(keys.changed, concurrency);
    await Promise.all(changed.filter((name) => underWay.has(name)).map((name) => store.sync(name)));
    if (await store.fetchUnused())
      paid.set(UNUSED_FILE, sum([...readUnused(options.folder).values()].map(totalTokens)));
    tokens = await raiseTokens(connection, keys, UNUSED_FILE, paid.get(UNUSED_FILE) ?? 0);
  }
  let isOpen = true;
  const fetching = (async () => {
    // A failure that lasts is met again when the episode ends.
    for (; isOpen && options.usesModel; await sleep(FETCH_MS)) await fetchNews().catch(ignore);
  })();
  let giveUpAt = Number.POSITIVE_INFINITY;
  signal.addEventListener("abort", () => {
    giveUpAt = performance.now() + 2 * GRACE_MS;
    connection.set(keys.stop, 1, "EX", KEEP_SECONDS).catch(ignore);
  });

  const setAlarm = jobAlarms(events, connection, signal);

  /** One turn through the queue. A job that an earlier `eval` left with a worker is joined, not repeated. */
  async function attempt(job: Job, jobId: string): Promise<JobResult | Error> {
    await queue.remove(jobId);
    await store.uploadStory(job);
    await queue.add("episode", { runId, job, proof: keyProof(job.header.settings.model) }, { jobId });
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

  async function play(job: Job): Promise<JobResult> {
    const { trajectory } = job;
    const jobId = `${runId}/${trajectory}`;
    underWay.add(trajectory);
    stories.add(keys.story(job.header.game.sha256));
    for (let outcome: JobResult | Error | undefined; ; outcome = await attempt(job, jobId)) {
      await store.sync(trajectory);
      const lines = store.linesInFolder(trajectory);
      const { result, receipts = [] } = lines.length > 0 ? parseTrajectory(lines, trajectory) : {};
      const usage = receipts.map((receipt) => receipt.usage).reduce(addUsage, NO_USAGE);
      if (receipts.length > 0) paid.set(trajectory, totalTokens(usage));
      if (outcome instanceof Error) outcome = { status: "failed", error: outcome.message, usage };
      if (result) outcome = { status: "finished", result, remarks: outcome?.remarks };
      // A worker that was shut down hands its episode back unfinished.
      if ((!outcome || outcome.status === "stopped") && !signal.aborted) continue;
      underWay.delete(trajectory);
      if (options.usesModel) ended.add(trajectory);
      await store.release(trajectory);
      if (await queue.remove(jobId)) await connection.del(keys.journal(trajectory), keys.writer(trajectory));
      return outcome ?? { status: "stopped" };
    }
  }

  return {
    lanes: concurrency,
    play,
    status: () => ({ tokens, stepsUnderWay: 0 }),
    async close() {
      isOpen = false;
      await fetching;
      await store.fetchUnused();
      await connection.del(keys.usage, keys.changed, ...stories);
      await Promise.all([queue.close(), events.close()]);
      connection.disconnect();
    },
  };
}
