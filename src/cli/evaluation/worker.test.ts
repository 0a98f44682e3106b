import { setTimeout as sleep } from "node:timers/promises";
import { Redis } from "ioredis";
import { expect, it, onTestFinished, vi } from "vitest";
import { startModelServer } from "../../../test/model-server.js";
import { describeWith, program, sharedData } from "../../../test/needs.js";
import { evalOf } from "../../../test/programs/eval-of.js";
import { startRedis } from "../../../test/programs/redis-server.js";
import { workspace } from "../../../test/spawn-cli.js";

const PATIENTLY = { timeout: 60_000 };

/** The workers have a folder of their own, with no games in it. */
async function cluster(variables = {}) {
  const { url, stop, crash } = await startRedis();
  onTestFinished(stop);
  const far = workspace({ LANTHORN_GAMES: "none", ...variables });
  const startWorker = (...more) => far.start(["worker", "--queue", url, "--concurrency", "1", ...more]);
  async function save() {
    const admin = new Redis(url);
    await admin.save().finally(() => admin.disconnect());
  }
  return { here: workspace(), queue: ["--queue", url, "--out", "queued"], startWorker, save, crash };
}

describeWith([sharedData, program("redis-server")], "a queue", () => {
  it("gives the same trajectories as threads do, with no shared disk", async () => {
    const { here, queue, startWorker } = await cluster();
    const args = evalOf("random", "zork1,detective", 3);
    const workers = [startWorker(), startWorker()];
    expect((await here.run(...args, ...queue)).code).toBe(0);
    await here.run(...args, "--out", "local");
    expect(here.trajectories("queued")).toEqual(here.trajectories("local"));
    for (const { child } of workers) child.kill("SIGTERM");
    expect(await Promise.all(workers.map(({ ended }) => ended))).toMatchObject([{ code: 0 }, { code: 0 }]);
  });

  it("loses and repeats nothing when a worker and then eval itself are killed", async () => {
    const server = await startModelServer((_, index) => (index === 2 ? new Promise(() => {}) : "north"));
    onTestFinished(server.close);
    const { here, queue, startWorker } = await cluster();
    const args = evalOf("chat", "zork1", 2, "--model", server.model, "--max-steps", "4");
    const doomed = [startWorker(), here.start([...args, ...queue])];
    await vi.waitFor(() => expect(server.requests).toHaveLength(3), PATIENTLY);
    for (const { child } of doomed) child.kill("SIGKILL");
    await Promise.all(doomed.map(({ ended }) => ended));

    startWorker();
    expect((await here.run(...args, ...queue)).stdout).toMatch(/Overall +2\/2/);
    expect(server.requests).toHaveLength(8 + 1);
    expect(here.read("queued/results.jsonl").trim().split("\n")).toHaveLength(2);
    await here.run(...args, "--out", "local");
    expect(here.trajectories("queued")).toEqual(here.trajectories("local"));
  });

  it("takes up a run that was stopped, first with a queue and then without", async () => {
    const server = await startModelServer(() => sleep(20, "north"));
    onTestFinished(server.close);
    const { here, queue, startWorker } = await cluster();
    const args = evalOf("chat", "zork1", 3, "--model", server.model, "--max-steps", "30");
    startWorker();
    const first = here.start([...args, ...queue]);
    await vi.waitFor(() => expect(server.requests.length).toBeGreaterThan(2), PATIENTLY);
    first.child.kill("SIGINT");
    expect((await first.ended).code).toBe(130);
    expect((await here.run(...args, ...queue, "--max-tokens-total", "900")).stderr).toContain("is reached");
    expect((await here.run(...args, "--out", "queued")).stdout).toMatch(/Overall +3\/3/);
    expect(server.requests).toHaveLength(90);
  });

  it.each([
    ["its last seconds", true],
    ["everything", false],
  ])("pays for nothing twice when Redis is killed and loses %s", async (_, isSaved) => {
    const { here, queue, startWorker, save, crash } = await cluster();
    const server = await startModelServer(async (_, index) => {
      if (index === 5 && isSaved) await save();
      if (index === 70) await crash();
      return sleep(10, index % 2 ? "north" : "look");
    });
    onTestFinished(server.close);
    for (const _ of [1, 2]) startWorker("--concurrency", "2");
    const args = evalOf("chat", "zork1", 8, "--model", server.model, "--max-steps", "12", "--json");
    const { stdout, stderr } = await here.run(...args, ...queue);
    expect(stderr).toContain("Waiting for it to return");
    expect(JSON.parse(stdout).runs[0].overall).toMatchObject({ finished: 8, tokens: 96 * 15 });
    expect(server.requests).toHaveLength(96);
  });

  it("keeps the replies of a worker that dies together with Redis", async () => {
    const server = await startModelServer((_, index) => (index === 6 ? new Promise(() => {}) : "north"));
    onTestFinished(server.close);
    const { here, queue, startWorker, crash } = await cluster();
    const doomed = startWorker();
    const { ended } = here.start([
      ...evalOf("chat", "zork1", 1, "--model", server.model, "--max-steps", "9"),
      ...queue,
    ]);
    await vi.waitFor(
      () => expect(here.read("queued/episodes/zork1.0.jsonl")).toContain('"step":6'),
      PATIENTLY,
    );
    await vi.waitFor(() => expect(server.requests).toHaveLength(7), PATIENTLY);
    doomed.child.kill("SIGKILL");
    await crash();
    startWorker();
    expect((await ended).stdout).toMatch(/Overall +1\/1.* 135\n/);
    expect(server.requests).toHaveLength(9 + 1);
  });

  it("sends a worker's key only to an address that one of its holders named", async () => {
    const server = await startModelServer(() => "north");
    onTestFinished(server.close);
    const key = { LANTHORN_API_KEY: "sk-of-the-worker" };
    const { here, queue, startWorker } = await cluster(key);
    const args = [...evalOf("chat", "zork1", 1, "--model", server.model, "--max-steps", "1"), ...queue];
    const wary = startWorker();
    expect(await here.run(...args)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining("will not send"),
    });
    expect(server.requests).toHaveLength(0);
    expect((await workspace(key).run(...args)).code).toBe(0);
    wary.child.kill("SIGTERM");
    await wary.ended;
    startWorker("--model", server.model);
    expect((await here.run(...args)).code).toBe(0);
  });

  it("works as a Redis user without the dangerous commands, and tells of a break", async () => {
    const { url, stop } = await startRedis();
    const admin = new Redis(url);
    onTestFinished(() => admin.disconnect());
    onTestFinished(stop);
    await admin.acl("SETUSER", "limited", "on", ">sesame", "~*", "+@all", "-@dangerous", "+info");
    const queue = ["--queue", url.replace("//", "//limited:sesame@")];
    const here = workspace();
    const { output } = here.start(["worker", ...queue, "--threads", "1"]);
    expect((await here.run(...evalOf("random", "zork1", 1), ...queue, "--out", "queued")).code).toBe(0);
    await admin.client("KILL", "USER", "limited");
    await vi.waitFor(() => expect(output.stderr).toContain("Waiting for it to return"), PATIENTLY);
  });

  it("says that Redis is gone, without its password", async () => {
    const { url, stop } = await startRedis();
    await stop();
    const { code, stderr } = await workspace().run("worker", "--queue", url.replace("//", "//:hunter2@"));
    expect({ code, stderr }).toMatchObject({ code: 1, stderr: expect.stringContaining("ECONNREFUSED") });
    expect(stderr).not.toContain("hunter2");
  });
});
