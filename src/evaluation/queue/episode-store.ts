import { appendFileSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Redis } from "ioredis";
import { writeWhole } from "../../files/write-whole.js";
import { openJournal, readLines } from "../files/json-lines.js";
import { UNUSED_FILE, unusedReplies } from "../files/unused-replies.js";
import type { Job } from "../run/jobs/job.js";
import { KEEP_SECONDS, runKeys } from "./redis.js";
import { RedisJournal, sharedLength } from "./redis-journal.js";

const textOf = (lines: readonly string[]) => `${lines.join("\n")}\n`;

/** Carries stories and trajectories between a run's folder and Redis, since workers share no disk with it. */
export class EpisodeStore {
  readonly keys: ReturnType<typeof runKeys>;
  readonly #stories = new Map<string, Promise<unknown>>();
  /** Where each trajectory under way ends in the folder, once Redis is known to have had the same. */
  readonly #ends = new Map<string, { count: number; last: string }>();
  readonly #syncing = new Map<string, Promise<void>>();

  constructor(
    private readonly redis: Redis,
    runId: string,
    private readonly folder: string,
  ) {
    this.keys = runKeys(runId);
  }

  async uploadStory({ header: { game }, storyFile }: Job) {
    const story = this.keys.story(game.sha256);
    if (!storyFile || (await this.redis.exists(story))) return;
    const sending =
      this.#stories.get(story) ?? this.redis.set(story, readFileSync(storyFile), "EX", KEEP_SECONDS);
    this.#stories.set(story, sending);
    await sending.finally(() => this.#stories.delete(story));
  }

  /** Gives the folder and Redis each the lines of a trajectory that only the other has. */
  sync(trajectory: string): Promise<void> {
    const run = () => this.#sync(trajectory);
    const syncing = (this.#syncing.get(trajectory) ?? Promise.resolve()).then(run, run);
    this.#syncing.set(trajectory, syncing);
    return syncing;
  }

  /** Waits for what is being carried, and forgets the trajectory. */
  async release(trajectory: string) {
    await this.#syncing.get(trajectory);
    this.#syncing.delete(trajectory);
    this.#ends.delete(trajectory);
  }

  /** Brings to the folder the replies that overtaken workers paid for, and says whether there were any. */
  async fetchUnused() {
    const replies = await this.redis.smembers(this.keys.unused);
    this.#keepUnused(replies);
    return replies.length > 0 && (await this.redis.srem(this.keys.unused, replies)) > 0;
  }

  linesInFolder(trajectory: string) {
    const path = join(this.folder, trajectory);
    return existsSync(path) ? readLines(path) : [];
  }

  async #sync(trajectory: string) {
    const end = this.#ends.get(trajectory);
    this.#ends.delete(trajectory);
    const [last, ...more] = end
      ? await this.redis.lrange(this.keys.journal(trajectory), end.count - 1, -1)
      : [];
    if (end && last === end.last) {
      if (more.length > 0) appendFileSync(join(this.folder, trajectory), textOf(more));
      this.#ends.set(trajectory, { count: end.count + more.length, last: more.at(-1) ?? last });
    } else await this.#reconcile(trajectory);
  }

  /** Where the two have gone different ways, the longer stands, and the other's replies are counted as unused. */
  async #reconcile(trajectory: string) {
    const key = this.keys.journal(trajectory);
    const [there, here] = [await this.redis.lrange(key, 0, -1), this.linesInFolder(trajectory)];
    const shared = sharedLength(here, there);
    const [longer, shorter] = here.length > there.length ? [here, there] : [there, here];
    if (longer.length === 0) return;
    this.#keepUnused(unusedReplies(trajectory, shorter, shared));
    if (longer === here) {
      if (shared < there.length) await this.redis.del(key);
      await new RedisJournal(this.redis, this.keys, trajectory, here).restore();
    }
    // Written even when it is the folder's own, to end it with a whole line.
    writeWhole(join(this.folder, trajectory), textOf(longer));
    this.#ends.set(trajectory, { count: longer.length, last: longer[longer.length - 1] });
  }

  #keepUnused(replies: readonly string[]) {
    if (replies.length === 0) return;
    const file = openJournal(join(this.folder, UNUSED_FILE));
    try {
      for (const reply of replies) file.append(reply);
    } finally {
      file.close();
    }
  }
}
