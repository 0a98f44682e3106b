import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { MockLanguageModelV3 } from "ai/test";
import { expect, it, vi } from "vitest";
import { z } from "zod";
import { describeWith, sharedData, sharedPath } from "../../../test/needs.js";
import { workspace } from "../../../test/spawn-cli.js";
import { createEnvironment } from "../../environment/index.js";
import { generateObject, ModelError } from "../../models/index.js";
import { buildReport, evaluate, readTrajectory, replay, reportToText, runTrajectory } from "../index.js";

const usage = { inputTokens: 10, outputTokens: 5 };
const modelOf = (answer, more = {}) => ({
  name: "mine",
  generate: vi.fn(async (request) => ({ text: "look", usage, ...answer(request) })),
  ...more,
});
const fail = (...how) => {
  throw new ModelError(...how);
};

function chat(options = {}) {
  const { folder: out, read } = workspace();
  const file = join(out, "episodes/lamplighter.0.jsonl");
  const play = async (model, more = {}) =>
    (await evaluate({ games: ["lamplighter"], agent: "chat", maxSteps: 3, out, model, ...options, ...more }))
      .run;
  return { play, read, file, steps: () => readTrajectory(file).steps };
}

it("fails an episode on a cut reply, counts it, and resumes with a new call", async () => {
  const { play, file } = chat();
  const cut = { usage, reply: { text: "open the ma", usage, finishReason: "length" } };
  const failing = modelOf(({ messages }) => messages.length > 1 && fail("incomplete", "it was cut", cut));
  expect((await play(failing)).episodes).toMatchObject([
    { status: "failed", error: "it was cut", usage: { inputTokens: 20 } },
  ]);
  const model = modelOf(() => ({}));
  expect((await play(model)).episodes).toMatchObject([{ status: "finished", usage: { inputTokens: 40 } }]);
  expect(model.generate).toHaveBeenCalledTimes(2);
  expect((await replay(file)).commands).toEqual(["look", "look", "look"]);
});

it("leaves out the oldest turns when the context overflows, says so, and resumes from there", async () => {
  const { play, steps } = chat({ maxSteps: 30 });
  const small = () => modelOf(({ messages }) => messages.length > 20 && fail("context", "too long"));
  const [first, second] = [small(), small()];
  await play(first, { maxTokensTotal: 20 * 15 });
  const run = await play(second);
  expect(run.episodes).toMatchObject([{ status: "finished", steps: 30, trimmedSteps: 20 }]);
  expect(second.generate.mock.calls[0][0].messages.length).toBeLessThan(23);
  expect(steps().at(-1).calls[0].prompt.messages).toEqual(second.generate.mock.lastCall[0].messages);
  expect(reportToText(buildReport([run]))).toContain("oldest turns were left out");
});

it("stays within a context whose size is given, and fails where not one turn fits", async () => {
  const model = modelOf(() => ({}));
  await chat({ maxSteps: 40, contextTokens: 800 }).play(model);
  const sizes = model.generate.mock.calls.map(
    ([{ messages }]) => messages.map(({ content }) => content).join("").length / 4,
  );
  expect(sizes).toHaveLength(40);
  expect(Math.max(...sizes)).toBeLessThan(800);
  const tiny = modelOf(({ messages }) => messages.length > 1 && fail("context", "too long"));
  expect((await chat().play(tiny)).episodes).toMatchObject([{ status: "failed", error: "too long" }]);
});

it("leaves turns out when the context ends in the middle of a reply", async () => {
  const cut = { text: "lo", finishReason: "length", usage: { inputTokens: 7990, outputTokens: 10 } };
  const model = modelOf(({ messages }) => messages.length > 6 && cut, { contextTokens: 8000 });
  const { episodes } = await chat({ maxSteps: 5, retries: 0 }).play(model);
  expect(episodes).toMatchObject([{ status: "finished", trimmedSteps: 2, usage: { outputTokens: 45 } }]);
});

it("stores what the provider gave, and enforces and marks estimated usage", async () => {
  const { play, steps } = chat();
  const given = {
    reasoning: "Hm.",
    finishReason: "stop",
    servedBy: "mine-0601",
    logprobs: [{ token: "look", logprob: -1 }],
    usage: { ...usage, reasoningTokens: 2, estimated: true },
  };
  const model = modelOf(() => given);
  const stopped = buildReport([await play(model, { maxTokensTotal: 30 })]);
  expect(stopped.runs[0].overall).toMatchObject({ pending: 1, tokens: 30, tokensEstimated: true });
  expect(model.generate).toHaveBeenCalledTimes(2);
  expect(reportToText(buildReport([await play(model)]))).toMatch(/estimated[\s\S]* ~45\n/);
  for (const { calls } of steps()) expect(calls).toMatchObject([given]);
});

it("tells once of a setting that was dropped, keeps run.json true, and still resumes", async () => {
  const onNotice = vi.fn();
  const { play, read } = chat({ temperature: 0, topP: 0.5, samplingSeed: 7, trials: 2, onNotice });
  const model = modelOf(({ topP, seed }) => ({
    settings: { topP, seed },
    warnings: ["temperature is not sent"],
  }));
  await play(model, { maxTokensTotal: 1, concurrency: 1 });
  const { settings, asked } = JSON.parse(read("run.json"));
  expect([settings.temperature, settings.topP, asked]).toEqual([undefined, 0.5, { temperature: 0 }]);
  expect(onNotice.mock.calls).toEqual([["temperature is not sent"]]);
  expect(reportToText(buildReport([await play(model)]))).toMatch(
    /temperature 0 was asked for, but none[\s\S]*2\/2/,
  );
  expect(new Set(model.generate.mock.calls.map(([{ seed }]) => seed))).toEqual(new Set([7, 8]));
  await expect(play(model, { temperature: 1 })).rejects.toThrow("temperature: was 0, is now 1");
});

it("adds trials to a finished run, and pays only for the new ones", async () => {
  const { play } = chat({ trials: 1 });
  const model = modelOf(() => ({}));
  await play(model);
  const callsOfOne = model.generate.mock.calls.length;
  const run = await play(model, { trials: 3 });
  expect([run.settings.trials, run.episodes.map(({ trial }) => trial)]).toEqual([3, [0, 1, 2]]);
  expect(model.generate).toHaveBeenCalledTimes(3 * callsOfOne);
  await expect(play(model, { trials: 2 })).rejects.toThrow("trials: was 3, is now 2");
});

it.each(["setup", "unavailable"])(
  "gives the folder of a run that played nothing (%s) to a corrected one",
  async (kind) => {
    const { play, read, steps } = chat({ retries: 0 });
    const mistyped = modelOf(() => fail(kind, "no such model"), { name: "mnie" });
    await play(mistyped, { trials: 2 }).catch(() => {});
    expect(JSON.parse(read("run.json")).settings.model).toBe("mnie");
    const run = await play(modelOf(() => ({})));
    expect(run).toMatchObject({
      settings: { model: "mine" },
      episodes: [{ status: "finished" }],
      unfinished: [],
    });
    expect(steps()).toHaveLength(3);
  },
);

it("keeps a failed run that has a step from other settings", async () => {
  const { play, steps } = chat({ retries: 0 });
  const free = { usage: { inputTokens: 0, outputTokens: 0 } };
  await play(modelOf(({ messages }) => (messages.length > 1 ? fail("unavailable", "down") : free)));
  await expect(play(modelOf(() => ({}), { name: "other" }))).rejects.toThrow('model: was "mine"');
  expect(steps()).toHaveLength(1);
});

it("takes a model of the AI SDK, but not through a queue", async () => {
  const model = new MockLanguageModelV3({
    doGenerate: async () => ({
      content: [{ type: "text", text: "take all" }],
      finishReason: { unified: "stop", raw: "stop" },
      usage: { inputTokens: { total: 3 }, outputTokens: { total: 2 } },
      warnings: [],
    }),
  });
  const { play } = chat({ threads: 2 });
  expect((await play(model)).episodes).toMatchObject([{ status: "finished", usage: { inputTokens: 9 } }]);
  await expect(play(model, { queue: "redis://unused" })).rejects.toThrow("cannot be sent to workers");
});

const asking = (act) => ({
  name: "asker",
  async start(context) {
    const model = await context.model();
    return { act: () => act(model) };
  },
});

it("makes no score of a move that an agent put in place of a failed reply", async () => {
  const environment = await createEnvironment("lamplighter", { maxSteps: 2 });
  const agent = asking((model) => model.generate({ messages: [] }).catch(() => "wait"));
  const play = (kind) => runTrajectory({ environment, agent, model: modelOf(() => fail(kind, "refused")) });
  await expect(play("incomplete")).rejects.toThrow("refused");
  await expect(play("context")).rejects.toThrow("refused");
});

it("asks again on resuming when the replies were of no use", async () => {
  const environment = await createEnvironment("lamplighter", { maxSteps: 1 });
  const agent = asking(async (model) => {
    await generateObject(
      model,
      { messages: [{ role: "user", content: "Move." }] },
      z.object({ go: z.string() }),
    );
    return "look";
  });
  const receipts = [];
  const play = (text) =>
    runTrajectory({
      environment,
      agent,
      receipts,
      onReceipt: async (receipt) => void receipts.push(receipt),
      model: modelOf(() => ({ text })),
    });
  await expect(play("no JSON")).rejects.toMatchObject({ kind: "reply" });
  expect((await play('{"go":"north"}')).result.steps).toBe(1);
});

describeWith([sharedData], "a run of 0.1.0", () => {
  function released(name) {
    vi.stubEnv("LANTHORN_GAMES", sharedPath("games"));
    const { folder } = workspace();
    cpSync(sharedPath(`released/0.1.0/home/runs/${name}`), folder, { recursive: true });
    return folder;
  }

  it("resumes from the middle of an episode, with whole prompts before packed ones", async () => {
    const out = released("llm");
    const file = join(out, "episodes/zork1.0.jsonl");
    const before = readTrajectory(file);
    const lines = readFileSync(file, "utf8").split("\n");
    const stored = lines.slice(
      0,
      lines.findIndex((line) => line.includes('"step":7')),
    );
    writeFileSync(file, stored.join("\n"));
    writeFileSync(join(out, "results.jsonl"), "");
    const model = modelOf(() => ({ text: "ACTION: look" }), { name: before.header.settings.model });
    const { run } = await evaluate({ games: ["zork1"], agent: "llm", maxSteps: 12, model, out });
    expect(run.episodes).toMatchObject([{ status: "finished", steps: 12 }]);
    const { steps } = readTrajectory(file);
    expect(steps[5].calls).toEqual(JSON.parse(stored.findLast((line) => line.includes('"step":6'))).calls);
    expect(steps[11].calls.at(-1).prompt.messages).toEqual(model.generate.mock.lastCall[0].messages);
    expect((await replay(file)).verified).toBe(true);
  });
});

it("refuses to share one archive of the explorer's among episodes", async () => {
  const options = { games: ["lamplighter"], agent: "explorer", agentOptions: { archive: "kept" }, trials: 2 };
  await expect(evaluate(options)).rejects.toThrow("one game and one trial");
});
