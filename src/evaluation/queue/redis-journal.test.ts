import { expect, it, onTestFinished } from "vitest";
import { describeWith, program } from "../../../test/needs.js";
import { startRedis } from "../../../test/redis-server.js";
import { connectRedis } from "./redis.js";
import { RedisJournal } from "./redis-journal.js";

describeWith([program("redis-server")], "a journal in Redis", () => {
  it("shuts out a worker that another has overtaken", async () => {
    const { url, stop } = await startRedis();
    onTestFinished(stop);
    const redis = await connectRedis(url);
    onTestFinished(() => redis.disconnect());
    const [stalled, heir] = [new RedisJournal(redis, "episode", []), new RedisJournal(redis, "episode", [])];
    for (const line of ["1", "2", "3"]) await heir.append(line);
    await expect(stalled.append("1 again")).rejects.toThrow(/taken over/);
    expect([await stalled.close(), await heir.close()]).toEqual([false, true]);
    expect(await redis.lrange("episode", 0, -1)).toEqual(["1", "2", "3"]);
  });
});
