import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it, onTestFinished, vi } from "vitest";
import { startModelServer } from "../../../test/model-server.js";
import { evalOf } from "../../../test/programs/eval-of.js";
import { workspace } from "../../../test/spawn-cli.js";
import { readTrajectory } from "../../evaluation/index.js";

const RANDOM = evalOf("random", "lamplighter", 4, "--max-steps", "40");
const PATIENTLY = { timeout: 60_000 };
const records = (text) =>
  text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

async function chat(answer) {
  const server = await startModelServer(answer);
  onTestFinished(server.close);
  return { server, args: evalOf("chat", "lamplighter", 3, "--model", server.model, "--max-steps", "4") };
}

it("gives the same trajectories on one thread and on two, and refuses other settings", async () => {
  const here = workspace();
  const one = await here.run(...RANDOM, "--seed", "7", "--threads", "1", "--out", "one");
  await here.run(...RANDOM, "--seed", "7", "--threads", "2", "--out", "two");
  expect(one).toMatchObject({ code: 0, stdout: expect.stringMatching(/Overall +4\/4/) });
  expect(here.trajectories("two")).toEqual(here.trajectories("one"));
  expect(records(here.read("one", "results.jsonl")).map(({ seed }) => seed)).toEqual([7, 8, 9, 10]);

  const refused = await here.run(...RANDOM, "--seed", "7", "--fixed-seed", "--out", "one");
  expect(refused).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("fixedSeed: was false, is now true"),
  });

  const report = await here.run("report", "one", "two", "--json", "--html", "page.html");
  expect(JSON.parse(report.stdout).comparisons[0].overall).toMatchObject({ pairs: 4, score: { mean: 0 } });
  expect(here.read("page.html")).toContain("<svg");
});

it("resumes after kill -9 and a torn line, and pays for nothing twice", async () => {
  let hanging = true;
  const { server, args } = await chat((_, index) =>
    hanging && index >= 5 ? new Promise(() => {}) : "take all",
  );
  const here = workspace({ LANTHORN_API_KEY: "sk-secret" });
  const first = here.start([...args, "--concurrency", "1", "--out", "run"]);
  await vi.waitFor(() => expect(server.requests).toHaveLength(6), PATIENTLY);
  expect((await here.run(...args, "--out", "run")).stderr).toMatch(/Process \d+ is running in/);
  first.child.kill("SIGKILL");
  await first.ended;
  appendFileSync(join(here.folder, "run/episodes/lamplighter.1.jsonl"), '{"type":"st');
  hanging = false;

  expect((await here.run(...args, "--out", "run")).code).toBe(0);
  expect(server.requests).toHaveLength(12 + 1);
  await here.run(...args, "--out", "straight");
  expect(here.trajectories("run")).toEqual(here.trajectories("straight"));
  const [step] = readTrajectory(join(here.folder, "run/episodes/lamplighter.0.jsonl")).steps;
  expect(step.calls).toMatchObject([
    { prompt: { messages: [{ role: "user" }] }, reply: "take all", usage: { inputTokens: 10 } },
  ]);
  expect(here.read("run/run.json") + JSON.stringify(here.trajectories("run"))).not.toContain("sk-secret");
});

it("keeps the replies in flight at Ctrl-C", async () => {
  const waiting = [];
  const { server, args } = await chat((_, index) =>
    index < 3 ? new Promise((reply) => waiting.push(reply)) : "look",
  );
  const here = workspace();
  const first = here.start(args);
  await vi.waitFor(() => expect(waiting).toHaveLength(3), PATIENTLY);
  first.child.kill("SIGINT");
  await vi.waitFor(() => expect(first.output.stderr).toContain("Stopping"), PATIENTLY);
  for (const reply of waiting) reply("look");
  expect((await first.ended).code).toBe(130);
  expect((await here.run(...args)).stdout).toMatch(/Overall +3\/3/);
  expect(server.requests).toHaveLength(12);
});

it("stops at the limit of tokens, which holds across attempts", async () => {
  const { server, args } = await chat(() => "look");
  const here = workspace();
  const limited = (tokens) => here.run(...args, "--concurrency", "1", "--max-tokens-total", tokens);
  expect(await limited("75")).toMatchObject({
    code: 0,
    stderr: expect.stringContaining("--max-tokens-total"),
  });
  await limited("90");
  expect(server.requests).toHaveLength(6);
});

it("stops at once on a bad key, and blames no episode", async () => {
  const { server, args } = await chat(() => ({ status: 401 }));
  const here = workspace();
  const { code, stderr } = await here.run(...args, "--concurrency", "1", "--out", "run");
  expect({ code, requests: server.requests.length }).toEqual({ code: 1, requests: 1 });
  expect(stderr).toContain("the key was refused");
  expect(here.read("run/results.jsonl")).toBe("");
});

it("stops when a file can grow no more, and then resumes", async () => {
  const here = workspace();
  const full = await here.start([...RANDOM, "--out", "run"], ["sh", "-c", 'ulimit -f 8 && exec "$@"', "sh"])
    .ended;
  expect(full).toMatchObject({ code: 1, stderr: expect.stringContaining("cannot be written") });
  await here.run(...RANDOM, "--out", "run");
  await here.run(...RANDOM, "--out", "straight");
  expect(here.trajectories("run")).toEqual(here.trajectories("straight"));
});

it("playtests a campaign, resumes it and replays it, and calls its narrator once for each thing", async () => {
  const { server } = await chat(({ stream }, index) =>
    stream ? `Night ${index} falls.` : '{"changes":[],"suggestions":[]}',
  );
  const here = workspace();
  const args = [
    "eval",
    "--games",
    "campaign",
    "--agent",
    "random",
    "--model",
    server.model,
    "--max-steps",
    "3",
    "--out",
    "run",
  ];
  expect((await here.run(...args, "--max-tokens-total", "15")).stdout).toMatch(/Overall +0\/1/);
  expect((await here.run(...args)).stdout).toMatch(/Overall +1\/1/);
  const [{ trajectory, usage }] = records(here.read("run/results.jsonl"));
  expect((await here.run("replay", `run/${trajectory}`)).stdout).toContain("Verified");
  expect(usage.inputTokens).toBe(server.requests.length * 10);
  expect(new Set(server.requests.map(({ messages }) => JSON.stringify(messages))).size).toBe(
    server.requests.length,
  );

  const older = here.read(`run/${trajectory}`).replace(/"lanthorn":"[^"]+"/, '"lanthorn":"0.1.0"');
  here.write("older.jsonl", older.replace(/("type":"step".*?"command":.*?"text":")/, "$1By the old rules. "));
  expect((await here.run("replay", "older.jsonl")).stdout).toMatch(
    /By the old rules[\s\S]*not verified: .* Lanthorn 0\.1\.0/,
  );
});

it("runs a user's agent, carries its notes, and shows its failure", async () => {
  const here = workspace();
  const agent = `export default { aids: ["notes"], start({ notes = "" }) {
    if (notes === "xx") throw new Error("out of ideas");
    return { act: ({ step }) => (step ? null : "take all"), finish: () => ({ notes: notes + "x" }) };
  } };`;
  here.write("mine.mjs", agent);
  const { code, stdout } = await here.run(
    "eval",
    "--games",
    "lamplighter",
    "--agent",
    "./mine.mjs",
    "--trials",
    "4",
    "--out",
    "run",
  );
  expect(code).toBe(1);
  expect(stdout).toMatch(/aids: notes[\s\S]*2\/4, 1 failed[\s\S]*trial 2: out of ideas/);
  expect(records(here.read("run/results.jsonl")).map(({ notes }) => notes)).toEqual(["x", "xx", undefined]);
});
