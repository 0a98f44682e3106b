import type { Redis } from "ioredis";
import type { Journal } from "../run/json-lines.js";
import { KEEP_SECONDS } from "./redis.js";

/** Steps that come quicker than this travel together, since a trip to Redis costs more than they do. */
const GATHER_MS = 20;

// A worker that was taken for dead may still be writing. Only the one that has seen every line may add more.
const APPEND_IF_LATEST = `
  if redis.call("LLEN", KEYS[1]) ~= tonumber(ARGV[1]) then return 0 end
  for index = 3, #ARGV do redis.call("RPUSH", KEYS[1], ARGV[index]) end
  return redis.call("EXPIRE", KEYS[1], ARGV[2])`;

export class RedisJournal implements Journal {
  #length: number;
  #overtaken = false;
  #sentAt = 0;
  #sending = Promise.resolve();
  #timer: NodeJS.Timeout | undefined;
  readonly #gathered: string[] = [];

  constructor(
    private readonly redis: Redis,
    private readonly key: string,
    readonly lines: readonly string[],
  ) {
    this.#length = lines.length;
  }

  async append(line: string) {
    this.#gathered.push(line);
    if (performance.now() - this.#sentAt >= GATHER_MS) return this.flush();
    // A failure here stays in #sending, where the next flush meets it.
    this.#timer ??= setTimeout(() => this.flush().catch(() => {}), GATHER_MS);
  }

  flush() {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#sending = this.#sending.then(() => this.#send());
    return this.#sending;
  }

  /** Sends what is left, and says whether the episode was this worker's to the end. */
  async close() {
    await this.flush().catch((error) => this.#overtaken || Promise.reject(error));
    return !this.#overtaken;
  }

  async #send() {
    const lines = this.#gathered.splice(0);
    if (lines.length === 0) return;
    this.#overtaken = !(await this.redis.eval(
      APPEND_IF_LATEST,
      1,
      this.key,
      this.#length,
      KEEP_SECONDS,
      ...lines,
    ));
    if (this.#overtaken) throw new Error("Another worker has taken over this episode.");
    this.#length += lines.length;
    this.#sentAt = performance.now();
  }
}
