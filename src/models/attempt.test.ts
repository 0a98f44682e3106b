import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, it } from "vitest";
import { z } from "zod";
import { completion, delta, events } from "../../test/model-server.js";
import { hello, serveModel } from "../../test/models/serve-model.js";
import { generateObject, openModel } from "./index.js";

it("gives everything that the server told", async () => {
  const message = { content: "north", reasoning_content: "Hm." };
  const logprobs = { content: [{ token: "north", logprob: -0.5, bytes: [] }] };
  const usage = {
    prompt_tokens: 10,
    completion_tokens: 5,
    prompt_tokens_details: { cached_tokens: 8 },
    completion_tokens_details: { reasoning_tokens: 4 },
  };
  const body = { model: "m-2", choices: [{ message, logprobs, finish_reason: "stop" }], usage };
  const sampling = { topP: 0.9, seed: 7, reasoningEffort: "low", logprobs: true };
  const { model, requests } = await serveModel(() => ({ status: 200, body }), sampling);
  expect(await model.generate({ ...hello, seed: undefined })).toEqual({
    text: "north",
    reasoning: "Hm.",
    finishReason: "stop",
    servedBy: "m-2",
    settings: { ...sampling, maxOutputTokens: 16_384 },
    logprobs: [{ token: "north", logprob: -0.5 }],
    usage: { inputTokens: 10, outputTokens: 5, cachedInputTokens: 8, reasoningTokens: 4 },
  });
  expect(requests[0]).toMatchObject({
    top_p: 0.9,
    seed: 7,
    reasoning_effort: "low",
    logprobs: true,
    max_tokens: 16_384,
  });
});

it.each([
  [{ content: "open the ma" }, "length", "incomplete", /was cut/],
  [{ content: "open the ma" }, "model_length", "incomplete", /was cut/],
  [
    { content: "<think>Perhaps I should\nopen mailbox" },
    "length",
    "incomplete",
    /cut while the model was thinking/,
  ],
  [{ content: "<think>Perhaps I should\nopen mailbox" }, "stop", "incomplete", /only thinking/],
  [{ content: null, reasoning: "open mailbox" }, "stop", "incomplete", /only thinking/],
  [{ content: "open" }, "content_filter", "incomplete", /content filter/],
  [{ content: null, refusal: "I cannot help." }, "stop", "incomplete", /refused: I cannot help/],
  [{ content: "open" }, "error", "unavailable", /finish reason error/],
  [{ content: "open" }, "insufficient_system_resource", "unavailable", /insufficient_system_resource/],
])("fails on %j ending in %s, and counts each attempt", async (message, reason, kind, cause) => {
  const { model } = await serveModel(() => completion(message, reason), { retries: 1 });
  await expect(model.generate(hello)).rejects.toMatchObject({
    kind,
    message: expect.stringMatching(cause),
    usage: { inputTokens: 20, outputTokens: 10 },
  });
});

it("samples again twice at most, and not at all where the reply would be cut again", async () => {
  const { model, requests } = await serveModel(() => completion({ content: "open the ma" }, "length"));
  await expect(model.generate(hello)).rejects.toThrow(/after 3 attempts/);
  await expect(model.generate({ ...hello, temperature: 0 })).rejects.toMatchObject({
    reply: { text: "open the ma", finishReason: "length" },
  });
  expect(requests).toHaveLength(4);
});

it("counts the attempts before a whole reply, however the server words its end", async () => {
  const { model } = await serveModel((_, index) =>
    completion({ content: "north" }, index ? "eos" : "content_filter"),
  );
  expect(await model.generate(hello)).toMatchObject({
    text: "north",
    usage: { inputTokens: 20, outputTokens: 10 },
  });
});

it.each([
  [{ promptFeedback: { blockReason: "PROHIBITED_CONTENT" } }, /PROHIBITED_CONTENT/],
  [{ candidates: [{ finishReason: "SAFETY" }] }, /SAFETY/],
  [
    { candidates: [{ content: { parts: [{ text: "Hm", thought: true }] }, finishReason: "MAX_TOKENS" }] },
    /thinking/,
  ],
])("fails on Gemini's %j", async (body, cause) => {
  const { model } = await serveModel(() => ({ status: 200, body }), { name: "google:gemini-2.5-flash" });
  await expect(model.generate(hello)).rejects.toMatchObject({
    kind: "incomplete",
    message: expect.stringMatching(cause),
  });
});

it.each([undefined, { prompt_tokens: 0, completion_tokens: 0 }])("estimates a usage of %j", async (usage) => {
  const { model } = await serveModel(() => completion({ content: "go north" }, "stop", { usage }));
  expect((await model.generate(hello)).usage).toEqual({ inputTokens: 6, outputTokens: 2, estimated: true });
});

it("streams no thinking, and holds back what a template has opened once it knows", async () => {
  const { model } = await serveModel((_, index) =>
    index ? "Is it {so}? </think> The door opens." : "<think> Hm. </think> The door opens.",
  );
  const streams = [];
  for (let call = 0; call < 3; call++) {
    const pieces = [];
    expect((await model.generate({ ...hello, onText: (piece) => pieces.push(piece) })).text).toBe(
      "The door opens.",
    );
    streams.push(pieces.join(""));
  }
  expect([streams[0], streams[2]]).toEqual(["The door opens.", "The door opens."]);
});

it.each(["Is it so? </think> The door opens.", "The door opens."])(
  "streams only the answer of %j from a model that is known to begin by thinking",
  async (text) => {
    const { model } = await serveModel(() => text, { name: "openai:QwQ-32B" });
    let shown = "";
    await model.generate({ ...hello, onText: (piece) => (shown += piece) });
    expect(shown).toBe("The door opens.");
  },
);

it("passes on what the listener of a stream throws", async () => {
  const { model, requests } = await serveModel(() => "The door opens.");
  const fault = new Error("mine");
  const onText = () => {
    throw fault;
  };
  await expect(model.generate({ ...hello, onText })).rejects.toBe(fault);
  expect(requests).toHaveLength(1);
});

it("does not try a stream again once it has been seen", async () => {
  const { model, requests } = await serveModel(() => events([delta({ content: "It opens. You" }, "length")]));
  await expect(model.generate({ ...hello, onText() {} })).rejects.toMatchObject({
    kind: "incomplete",
    reply: { text: "It opens. You" },
  });
  expect(requests).toHaveLength(1);
});

async function serveEndless(field, pauseMs = 0) {
  const closed = [];
  async function* endless() {
    for (;;) yield await sleep(pauseMs, delta({ [field]: "and on ".repeat(50) }));
  }
  const served = await serveModel(() => (response) => {
    closed.push(once(response, "close"));
    return events(endless())(response);
  });
  return { ...served, closed };
}

it.each(["content", "reasoning_content"])("ends a stream of %s that never would", async (field) => {
  const { model, closed } = await serveEndless(field);
  const error = await model.generate({ ...hello, onText() {} }).catch((thrown) => thrown);
  expect(error).toMatchObject({
    kind: "incomplete",
    usage: { estimated: true },
    reply: { finishReason: "length" },
  });
  expect(error.usage.outputTokens).toBeGreaterThan(16_384);
  expect(await Promise.all(closed)).toHaveLength(1);
});

it("hangs up when it is cancelled", async () => {
  const { model, closed } = await serveEndless("content", 20);
  const stop = new AbortController();
  const reason = new Error("deleted");
  await expect(
    model.generate({ ...hello, signal: stop.signal, onText: () => stop.abort(reason) }),
  ).rejects.toBe(reason);
  expect(await Promise.all(closed)).toHaveLength(1);
});

it.each([
  '<think>Maybe {"gold": 1}?</think>{"gold":3}',
  'For {hero}:\n```json\n{"gold":3}\n```\nThat is {all}.',
  'For {hero}: {"gold":3}',
  '{"note":"a <think> tag","gold":3}',
])("finds the object in %j", async (text) => {
  const { model } = await serveModel(() => text);
  expect((await generateObject(model, hello, z.object({ gold: z.number() }))).object).toEqual({ gold: 3 });
});

it("gives a model of one's own the same guarantees, however often it is opened", async () => {
  const own = (generate) => openModel({ name: "own", contextTokens: 99, generate });
  const twice = await openModel(await own(({ seed }) => ({ text: `<think>Hm.</think>\n${seed}` })), {
    seed: 4,
  });
  expect(twice.contextTokens).toBe(99);
  expect(await twice.generate(hello)).toEqual({
    text: "4",
    reasoning: "Hm.",
    usage: { inputTokens: 6, outputTokens: 5, estimated: true },
  });

  let calls = 0;
  const cut = await openModel(await own(() => ({ text: `open ${calls++}`, finishReason: "length" })));
  await expect(cut.generate(hello)).rejects.toMatchObject({ kind: "incomplete" });
  expect(calls).toBe(3);

  const fault = new Error("mine");
  await expect((await own(() => Promise.reject(fault))).generate(hello)).rejects.toBe(fault);
  await expect((await own(() => "north")).generate(hello)).rejects.toThrow(/must give an object with text/);
  const deaf = await own(() => new Promise(() => {}));
  await expect(deaf.generate({ ...hello, signal: AbortSignal.timeout(10) })).rejects.toMatchObject({
    name: "TimeoutError",
  });
});
