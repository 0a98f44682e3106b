import { setTimeout as sleep } from "node:timers/promises";
import { Redis } from "ioredis";
import { expect, it, onTestFinished, vi } from "vitest";
import { evalOf } from "../../../test/eval-of.js";
import { startModelServer } from "../../../test/model-server.js";
import { describeWith, program, sharedData } from "../../../test/needs.js";
import { startRedis } from "../../../test/redis-server.js";
import { workspace } from "../../../test/spawn-cli.js";

const PATIENTLY = { timeout: 60_000 };

/** The workers have a folder of their own, with no games in it. */
async function cluster() {
  const { url, stop } = await startRedis();
  onTestFinished(stop);
  const far = workspace({ LANTHORN_GAMES: "none" });
  const startWorker = () => far.start(["worker", "--queue", url, "--concurrency", "1"]);
  return { here: workspace(), queue: ["--queue", url, "--out", "queued"], startWorker };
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
