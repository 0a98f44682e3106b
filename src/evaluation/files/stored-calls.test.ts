import { statSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, it } from "vitest";
import { workspace } from "../../../test/spawn-cli.js";
import { packedCall, packingOf } from "../episode/packed-prompt.js";
import { PromptPacker } from "../episode/prompt-packer.js";
import { evaluate, readTrajectory } from "../index.js";
import { callReader, lineText } from "./stored-calls.js";

const usage = { inputTokens: 1, outputTokens: 1 };
const user = (content) => ({ role: "user", content });

function store(prompts, packer = new PromptPacker()) {
  return prompts.map(({ purpose, ...prompt }) =>
    lineText({
      type: "step",
      calls: [packedCall({ model: "m", purpose, reply: "", usage }, packer.pack(prompt, purpose))],
    }),
  );
}

function read(lines) {
  const readCalls = callReader();
  return lines.map((line) => readCalls(JSON.parse(line).calls, "A line")[0]);
}

it("rebuilds any prompts exactly, and packs the same after a break", () => {
  const piece = fc.oneof(
    fc.constantFrom("\n", "look\n", "x".repeat(250), "a line that is long enough to copy\n", "\ud83d", "😀"),
    fc.string(),
  );
  const text = fc.array(piece, { maxLength: 6 }).map((pieces) => pieces.join(""));
  const message = fc.record({ role: fc.constantFrom("user", "assistant", "system"), content: text });
  const prompt = fc.record({
    system: fc.option(text, { nil: undefined }),
    messages: fc.array(message),
    purpose: fc.constantFrom("actor", "planner"),
  });
  const property = fc.property(
    fc.array(prompt, { maxLength: 14, size: "max" }),
    fc.nat(14),
    (prompts, at) => {
      const lines = store(prompts);
      expect(read(lines).map(({ prompt, purpose }) => ({ ...prompt, purpose }))).toEqual(prompts);
      const resumed = new PromptPacker();
      for (const call of read(lines.slice(0, at))) resumed.pass(packingOf(call), call.purpose);
      expect(store(prompts.slice(at), resumed)).toEqual(lines.slice(at));
    },
  );
  fc.assert(property, { seed: 1, numRuns: 150 });
});

const turns = (from, to) =>
  Array.from(
    { length: to - from },
    (_, index) =>
      `> move ${(from + index) % 7}\nYou are in room ${(from + index) ** 2 % 101}, which is much like the others.`,
  );

it.each([
  ["many messages", (step) => turns(0, step).map(user)],
  ["one growing text", (step) => [user(turns(0, step).join("\n"))]],
  ["one growing line", (step) => [user(turns(0, step).join(" ").replaceAll("\n", " "))]],
  ["a sliding window", (step) => turns(Math.floor(step / 2), step).map(user)],
  [
    "a compacted history",
    (step) => [user(`Summary of ${step >> 6}`), ...turns((step >> 6) << 5, step).map(user)],
  ],
])("stores %s, among planner calls, in proportion to the steps", (_, history) => {
  const prompts = Array.from({ length: 400 }, (_, step) => [
    {
      purpose: "actor",
      system: "Play well.\n".repeat(50),
      messages: [...history(step), user(`Step ${step}.`)],
    },
    ...(step % 20
      ? []
      : [{ purpose: "planner", system: "Plan.\n".repeat(50), messages: [...history(step), user("Plan?")] }]),
  ]).flat();
  const lines = store(prompts);
  const [early, late] = [lines.slice(0, 210), lines.slice(210)].map((half) => half.join("").length);
  expect(late).toBeLessThan(early * 1.2);
  expect(late / 200).toBeLessThan(500);
  expect(read(lines).at(-1).prompt.messages).toEqual(prompts.at(-1).messages);
});

it("says so when a prompt repeats what is not there", () => {
  const lines = store([1, 2].map(() => ({ messages: turns(0, 5).map(user) })));
  expect(() => read(lines.slice(1))).toThrow(/repeats part of call 0, which is missing/);
});

it("keeps a long chat small, with every prompt", async () => {
  const { folder } = workspace();
  let last = [];
  const generate = async ({ messages }) => {
    last = messages;
    return { text: ["look", "inventory", "xyzzy"][messages.length % 3], usage };
  };
  await evaluate({
    games: ["lamplighter"],
    agent: "chat",
    model: { name: "mine", generate },
    maxSteps: 400,
    out: folder,
  });
  const file = join(folder, "episodes/lamplighter.0.jsonl");
  const { steps } = readTrajectory(file);
  expect(steps).toHaveLength(400);
  expect(steps.at(-1).calls[0].prompt.messages).toEqual(last);
  expect(statSync(file).size / 400).toBeLessThan(1000);
});
