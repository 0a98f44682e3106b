import { readFileSync } from "node:fs";
import { join } from "node:path";
import { openJournal } from "../../files/json-lines.js";
import { describeError, type Host, type Job, type JobResult } from "./job.js";
import { playJob } from "./play-job.js";
import { SharedCounters } from "./shared-counters.js";

/** The model and the callback are given only on the main thread. */
export interface LocalWork extends Pick<Host, "model" | "onRemarks"> {
  readonly job: Job;
  readonly folder: string;
  readonly counters: SharedArrayBuffer;
}

/** Plays a job into the run's folder, on the main thread or as a worker thread's task. */
export default async function playLocally({
  job,
  folder,
  counters,
  model,
  onRemarks,
}: LocalWork): Promise<JobResult> {
  const shared = new SharedCounters(counters);
  let journal: ReturnType<typeof openJournal>;
  try {
    journal = openJournal(join(folder, job.trajectory));
  } catch (error) {
    return { status: "fatal", error: describeError(error) };
  }
  let steps = 0;
  try {
    return await shared.watchStop((signal) =>
      playJob(job, {
        journal,
        signal,
        model,
        onRemarks,
        readStory: async () => (job.storyFile ? readFileSync(job.storyFile) : null),
        spend: async (tokens) => shared.add("tokens", tokens),
        onSteps(count) {
          steps += count;
          shared.add("stepsUnderWay", count);
        },
      }),
    );
  } finally {
    shared.add("stepsUnderWay", -steps);
    journal.close();
  }
}
