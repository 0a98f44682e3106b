import { expect, it, onTestFinished } from "vitest";
import { describeWith, program } from "../../../test/needs.js";
import { startRedis } from "../../../test/programs/redis-server.js";
import { connectRedis, runKeys } from "./redis.js";
import { RedisJournal } from "./redis-journal.js";

describeWith([program("redis-server")], "a journal in Redis", () => {
  const keys = runKeys("run");
  const receipt = (text) =>
    JSON.stringify({ type: "receipt", text, usage: { inputTokens: 2, outputTokens: 1 } });

  async function journals() {
    const { url, stop } = await startRedis();
    onTestFinished(stop);
    const redis = await connectRedis(url);
    onTestFinished(() => redis.disconnect());
    const open = (lines = []) => new RedisJournal(redis, keys, "episode", lines);
    return { redis, open, stored: () => redis.lrange(keys.journal("episode"), 0, -1) };
  }

  it("shuts out a worker that another has overtaken, and counts the reply that it paid for", async () => {
    const { redis, open, stored } = await journals();
    const [stalled, heir] = [open(), open()];
    for (const line of [receipt("north"), "2", "3"]) await heir.append(line);
    await expect(stalled.append(receipt("north"))).rejects.toThrow(/taken over/);
    expect([await stalled.close(), await heir.close()]).toEqual([false, true]);
    expect(await stored()).toEqual([receipt("north"), "2", "3"]);
    expect((await redis.smembers(keys.unused)).map((line) => JSON.parse(line))).toMatchObject([
      { trajectory: "episode", usage: { inputTokens: 2 } },
    ]);
  });

  it("puts back the lines that Redis lost, but not over another's", async () => {
    const { redis, open, stored } = await journals();
    const lines = Array.from({ length: 2500 }, (_, index) => receipt(String(index)));
    const journal = open();
    for (const line of lines) await journal.append(line);
    await journal.flush();
    await redis.ltrim(keys.journal("episode"), 0, 9);
    await journal.append("next");
    await journal.flush();
    expect(await stored()).toEqual([...lines, "next"]);

    await redis.ltrim(keys.journal("episode"), 0, 2497);
    await open(await stored()).append("other");
    await journal.append("last").catch(() => {});
    expect(await journal.close()).toBe(false);
    expect((await stored()).at(-1)).toBe("other");
    expect(await redis.scard(keys.unused)).toBe(2);
  });
});
