import { mkdirSync, readFileSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { expect, it, onTestFinished, vi } from "vitest";
import { startModelServer } from "../../../test/model-server.js";
import { evalOf } from "../../../test/programs/eval-of.js";
import { workspace } from "../../../test/spawn-cli.js";

const MINE = evalOf("./mine.mjs", "lamplighter", 3, "--max-steps", "2", "--seed", "0", "--out", "run");
const failed = (pattern) => ({ code: 1, stdout: expect.stringMatching(pattern) });

async function serve(answer) {
  const server = await startModelServer(answer);
  onTestFinished(server.close);
  return server;
}

/** An agent that does `fault` with seed 1, and otherwise looks. */
function withAgent(fault) {
  const here = workspace();
  here.write(
    "mine.mjs",
    `const kept = []; export default { start: ({ seed }) => ({ async act() { if (seed === 1) { ${fault} } return "look"; } }) };`,
  );
  return here;
}

it("fails the episode whose act can never answer", async () => {
  const here = withAgent("await new Promise(() => {});");
  expect(await here.run(...MINE)).toMatchObject(
    failed(/2\/3, 1 failed[\s\S]*trial 1: The agent mine never answers/),
  );
  const kept = withAgent("await new Promise((resolve) => kept.push(resolve));");
  expect(await kept.run("run", "--agent", "./mine.mjs", "--seed", "1")).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("never answers"),
  });
  expect(await kept.run(...MINE, "--timeout", "1")).toMatchObject(
    failed(/2\/3, 1 failed[\s\S]*its act was silent/),
  );
});

it.each([
  ["waiting", "await new Promise((resolve) => setTimeout(resolve, 1300));"],
  ["computing", "await null; Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1300);"],
])("lets an agent take its time, %s", async (_, work) => {
  const here = withAgent(work);
  expect((await here.run(...MINE)).stdout).toMatch(/Overall +3\/3/);
});

it.each([
  ["a stray rejection", 'Promise.reject(new Error("astray"));'],
  ["a timer that throws", 'await new Promise(() => setTimeout(() => { throw new Error("astray"); }));'],
])("fails only the episode of %s, with a model set", async (_, fault) => {
  const { model } = await serve(() => "look");
  expect(await withAgent(fault).run(...MINE, "--model", model)).toMatchObject(
    failed(/2\/3, 1 failed[\s\S]*trial 1: The agent mine left an error unhandled: astray/),
  );
});

it("fails only the episode under way when what the agent's module started goes astray", async () => {
  const here = workspace();
  here.write(
    "mine.mjs",
    `let trip;
    new Promise((resolve) => { trip = resolve; }).then(() => { throw new Error("astray"); });
    export default { start: ({ seed }) => ({ act() { if (seed === 1) trip(); return new Promise((resolve) => setTimeout(resolve, 20, "look")); } }) };`,
  );
  expect(await here.run(...MINE, "--concurrency", "1")).toMatchObject(
    failed(/2\/3, 1 failed[\s\S]*trial 1: The agent mine left an error unhandled: astray/),
  );
});

it("refuses to go on with an agent whose imported file was edited", async () => {
  const here = workspace();
  mkdirSync(join(here.folder, "lib"));
  here.write(
    "mine.mjs",
    'import move from "./lib/a.mjs"; export default { start: () => ({ act: () => move }) };',
  );
  here.write("lib/a.mjs", 'export default (await import("./b.cjs")).default;');
  here.write("lib/b.cjs", 'module.exports = require("../move");');
  here.write("move.json", '"look"');
  expect((await here.run(...MINE)).code).toBe(0);
  here.write("move.json", '"north"');
  expect(await here.run(...MINE)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("the agent's file move.json: was"),
  });
});

it("refuses a second eval from another host name, and takes over from one that died", async () => {
  const server = await serve((_, index) => (index ? "look" : new Promise(() => {})));
  const here = workspace();
  here.write(
    "elsewhere.cjs",
    'require("os").hostname = () => "elsewhere"; require("module").syncBuiltinESMExports();',
  );
  const args = evalOf("chat", "lamplighter", 1, "--model", server.model, "--max-steps", "2", "--out", "run");
  const far = here.start(args, ["env", "NODE_OPTIONS=--require ./elsewhere.cjs"]);
  await vi.waitFor(() => expect(server.requests).toHaveLength(1), { timeout: 60_000 });
  expect(await here.run(...args)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("on elsewhere is running in"),
  });
  far.child.kill("SIGKILL");
  await far.ended;
  utimesSync(join(here.folder, "run/run.lock.held"), 0, Date.now() / 1000 - 60);
  expect((await here.run(...args)).stdout).toMatch(/Overall +1\/1/);
});

it("refuses a second serve on one home", async () => {
  const here = workspace();
  const { output } = here.start(["serve", "--port", "0"]);
  await vi.waitFor(() => expect(output.stdout).toContain("Lanthorn is at"), { timeout: 60_000 });
  expect(await here.run("serve", "--port", "0")).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("is running in"),
  });
});

it("sends and records the sampling flags, writes a report by its ending, and replays a torn file", async () => {
  const server = await serve(() => "say é");
  const here = workspace();
  const flags =
    "--top-p 0.9 --sampling-seed 4 --reasoning-effort low --context-tokens 9000 --max-steps 2 --out run";
  await here.run(...evalOf("chat", "lamplighter", 1, "--model", server.model), ...flags.split(" "));
  expect(server.requests[0]).toMatchObject({ top_p: 0.9, seed: 4, reasoning_effort: "low" });
  expect(JSON.parse(here.read("run/run.json")).settings).toMatchObject({
    topP: 0.9,
    samplingSeed: 4,
    reasoningEffort: "low",
    contextTokens: 9000,
  });

  await Promise.all(["t.md", "t.tex"].map((file) => here.run("report", "run", "--out", file)));
  expect([here.read("t.md"), here.read("t.tex")]).toEqual([
    expect.stringContaining("| Game |"),
    expect.stringContaining("\\begin{tabular}"),
  ]);
  expect(await here.run("report", "run", "--out", "t.xlsx")).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("No format ends in .xlsx"),
  });

  const bytes = readFileSync(join(here.folder, "run/episodes/lamplighter.0.jsonl"));
  here.write("torn.jsonl", bytes.subarray(0, bytes.lastIndexOf("é") + 1));
  expect((await here.run("replay", "torn.jsonl")).stdout).toMatch(/in 2 steps.*Verified/s);
});

it.each([
  ["length", "<think>Perhaps I should\nopen mailbox"],
  ["length", "open the ma"],
  ["content_filter", ""],
])("never plays a reply that ended by %s: %j", async (reason, content) => {
  const choices = [{ index: 0, message: { role: "assistant", content }, finish_reason: reason }];
  let isWell = false;
  const server = await serve(() =>
    isWell
      ? "<think>south?\n<answer>up</answer></think>look"
      : { status: 200, body: { choices, usage: { prompt_tokens: 10, completion_tokens: 5 } } },
  );
  const here = workspace();
  const args = evalOf(
    "chat",
    "lamplighter",
    1,
    "--model",
    server.model,
    "--max-steps",
    "1",
    "--retries",
    "0",
    "--out",
    "run",
    "--json",
  );
  const first = await here.run(...args);
  expect([first.code, JSON.parse(first.stdout).runs[0].overall]).toMatchObject([
    1,
    { failed: 1, score: null },
  ]);
  isWell = true;
  expect(JSON.parse((await here.run(...args)).stdout).runs[0].overall).toMatchObject({
    finished: 1,
    tokens: server.requests.length * 15,
  });
  expect(here.read("run/episodes/lamplighter.0.jsonl")).toContain('"commands":["look"]');
});
