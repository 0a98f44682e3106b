import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Redis } from "ioredis";
import { writeWhole } from "../../game/write-whole.js";
import type { Job } from "../run/job.js";
import { readText, splitLines } from "../run/json-lines.js";
import { KEEP_SECONDS, runKeys } from "./redis.js";

/** Carries stories and trajectories between a run's folder and Redis, since workers share no disk with it. */
export class EpisodeStore {
  readonly keys: ReturnType<typeof runKeys>;
  readonly #stories = new Map<string, Promise<unknown>>();

  constructor(
    private readonly redis: Redis,
    runId: string,
    private readonly folder: string,
  ) {
    this.keys = runKeys(runId);
  }

  /** Gives a worker what it needs: the story, and any steps that only the folder has. */
  async upload({ header: { game }, trajectory, storyFile }: Job) {
    const story = this.keys.story(game.sha256);
    if (storyFile && !(await this.redis.exists(story))) {
      const sending =
        this.#stories.get(story) ?? this.redis.set(story, readFileSync(storyFile), "EX", KEEP_SECONDS);
      this.#stories.set(story, sending);
      await sending.finally(() => this.#stories.delete(story));
    }
    const key = this.keys.journal(trajectory);
    const lines = this.#linesInFolder(trajectory);
    if (lines.length > (await this.redis.llen(key))) {
      await this.redis
        .multi()
        .del(key)
        .call("RPUSH", [key, ...lines])
        .expire(key, KEEP_SECONDS)
        .exec();
    }
  }

  /** Brings the folder's trajectory up to date, and gives its lines. */
  async download({ trajectory }: Job): Promise<string[]> {
    const stored = this.#linesInFolder(trajectory);
    const lines = await this.redis.lrange(this.keys.journal(trajectory), 0, -1);
    if (lines.length <= stored.length) return stored;
    writeWhole(join(this.folder, trajectory), `${lines.join("\n")}\n`);
    return lines;
  }

  #linesInFolder(trajectory: string) {
    const path = join(this.folder, trajectory);
    return existsSync(path) ? splitLines(readText(path)) : [];
  }
}
