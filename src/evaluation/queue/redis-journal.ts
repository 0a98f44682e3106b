import { randomUUID } from "node:crypto";
import type { Redis } from "ioredis";
import type { Journal } from "../files/json-lines.js";
import { unusedReplies } from "../files/unused-replies.js";
import { KEEP_SECONDS, type RunKeys } from "./redis.js";

/** Steps that come quicker than this travel together, since a trip to Redis costs more than they do. */
const GATHER_MS = 20;
const LINES_AT_ONCE = 1000;
const APPENDED = -1;

// A worker that was taken for dead may still be writing. Only the one that has seen every line may add more; any
// other is told the length. A command whose answer was lost is sent again, and then finds its own work.
const APPEND_IF_LATEST = `
  local length, from, count = redis.call("LLEN", KEYS[1]), tonumber(ARGV[1]), #ARGV - 5
  if count > 0 and length == from + count and redis.call("GET", KEYS[2]) == ARGV[3] then return ${APPENDED} end
  if length ~= from or (from > 0 and redis.call("LINDEX", KEYS[1], -1) ~= ARGV[2]) then return length end
  if count == 0 then return ${APPENDED} end
  for index = 6, #ARGV do redis.call("RPUSH", KEYS[1], ARGV[index]) end
  redis.call("SET", KEYS[2], ARGV[3], "EX", 3600)
  redis.call("SADD", KEYS[3], ARGV[4])
  redis.call("EXPIRE", KEYS[3], ARGV[5])
  redis.call("EXPIRE", KEYS[1], ARGV[5])
  return ${APPENDED}`;

/** How many lines two versions of a trajectory begin with alike. */
export function sharedLength(a: readonly string[], b: readonly string[]) {
  const differs = a.findIndex((line, index) => line !== b[index]);
  return differs < 0 ? a.length : differs;
}

/** It keeps every line, and puts back those that Redis loses. */
export class RedisJournal implements Journal {
  readonly all: string[];
  /** How many of them Redis has taken. */
  #sent: number;
  #overtaken = false;
  #sentAt = 0;
  #sending = Promise.resolve();
  #timer: NodeJS.Timeout | undefined;
  readonly #writer = randomUUID();

  constructor(
    private readonly redis: Redis,
    readonly keys: RunKeys,
    readonly trajectory: string,
    readonly lines: readonly string[],
  ) {
    this.all = [...lines];
    this.#sent = lines.length;
  }

  async append(line: string) {
    this.all.push(line);
    if (performance.now() - this.#sentAt >= GATHER_MS) return this.flush();
    // A failure here stays in #sending, where the next flush meets it.
    this.#timer ??= setTimeout(() => this.flush().catch(() => {}), GATHER_MS);
  }

  flush() {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#sending = this.#sending.then(async () => {
      if (this.#sent === this.all.length) return;
      this.#overtaken = !(await this.#send(this.all.length));
      if (this.#overtaken) throw new Error("Another worker has taken over this episode.");
    });
    return this.#sending;
  }

  /** Puts back the lines that Redis has lost, unless another has written in their place. */
  restore() {
    this.#sending = this.#sending.then(async () => void (await this.#send(this.#sent)));
    return this.#sending;
  }

  /** Sends what is left, and says whether the episode was this worker's to the end. If not, its replies still count. */
  async close() {
    await this.flush().catch((error) => this.#overtaken || Promise.reject(error));
    if (!this.#overtaken) return true;
    const { redis, keys, trajectory, all } = this;
    const kept = sharedLength(all.slice(0, this.#sent), await redis.lrange(keys.journal(trajectory), 0, -1));
    const unused = unusedReplies(trajectory, all, Math.max(kept, this.lines.length));
    if (unused.length > 0)
      await redis.multi().sadd(keys.unused, unused).expire(keys.unused, KEEP_SECONDS).exec();
    return false;
  }

  /** Whether Redis then has exactly the lines before `end`. */
  async #send(end: number) {
    const { redis, keys, trajectory, all } = this;
    const names = [keys.journal(trajectory), keys.writer(trajectory), keys.changed];
    for (let from = this.#sent; ; ) {
      const lines = all.slice(from, Math.min(end, from + LINES_AT_ONCE));
      const about = [from, all[from - 1] ?? "", this.#writer, trajectory, KEEP_SECONDS];
      const length = Number(await redis.eval(APPEND_IF_LATEST, names.length, ...names, ...about, ...lines));
      if (length === from || length > this.#sent) return false;
      from = length === APPENDED ? from + lines.length : length;
      this.#sent = Math.max(this.#sent, from);
      this.#sentAt = performance.now();
      if (length === APPENDED && from === end) return true;
    }
  }
}
