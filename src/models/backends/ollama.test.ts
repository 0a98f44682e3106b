import { expect, it } from "vitest";
import { hello, serveModel } from "../../../test/models/serve-model.js";

const done = { model: "small", done: true, done_reason: "stop", prompt_eval_count: 10, eval_count: 5 };
const lines =
  (...chunks) =>
  (response) =>
    response.end(chunks.map((chunk) => `${JSON.stringify(chunk)}\n`).join(""));
const north = lines({ ...done, message: { content: "north" } });

function serveOllama(answer, { version = "0.13.0", parameters = "", trained = 131_072, ...options } = {}) {
  const shown = {
    parameters,
    capabilities: ["completion"],
    model_info: { "general.architecture": "llama", "llama.context_length": trained },
  };
  return serveModel(() => answer, {
    name: "ollama:small",
    pages: { "/api/show": shown, "/api/version": { version } },
    retries: 0,
    ...options,
  });
}

it("forbids cutting the prompt, and leaves the model's sampling alone", async () => {
  const { model, requests } = await serveOllama(north);
  expect(await model.generate({ ...hello, reasoningEffort: "high", maxOutputTokens: 9 })).toMatchObject({
    text: "north",
    usage: { inputTokens: 10, outputTokens: 5 },
    warnings: [expect.stringMatching(/^reasoningEffort was not sent/)],
  });
  expect(requests[0]).toMatchObject({ path: "/api/chat", truncate: false, shift: false });
  expect(requests[0].options).toEqual({ num_ctx: 16_384, num_predict: 9 });
});

it.each([
  [{ trained: 2048 }, 2048],
  [{ parameters: 'stop "x"\nnum_ctx    40000' }, 40_000],
  [{ contextTokens: 65_536 }, 65_536],
])("sizes the context from %j", async (given, size) => {
  const { model, requests } = await serveOllama(north, given);
  expect(model.contextTokens).toBe(size);
  await model.generate(hello);
  expect(requests[0].options.num_ctx).toBe(size);
});

it("tells the limit of a prompt that is refused", async () => {
  const { model } = await serveOllama({
    status: 400,
    body: { error: "the input length exceeds the context length" },
  });
  await expect(model.generate(hello)).rejects.toMatchObject({ kind: "context", contextTokens: 16_384 });
});

it("keeps a long prompt from a version that would cut it", async () => {
  const { model, requests } = await serveOllama(north, { version: "0.9.6", trained: 2048 });
  await expect(model.generate({ ...hello, system: "word ".repeat(1000) })).rejects.toMatchObject({
    kind: "context",
    contextTokens: 1024,
  });
  expect(requests).toEqual([]);
});

it("streams the text without the thinking", async () => {
  const { model } = await serveOllama(
    lines(
      { message: { thinking: "Hm." } },
      { message: { content: "go " } },
      { message: { content: "on" } },
      done,
    ),
  );
  const pieces = [];
  expect(await model.generate({ ...hello, onText: (piece) => pieces.push(piece) })).toMatchObject({
    text: "go on",
    reasoning: "Hm.",
  });
  expect(pieces).toEqual(["go ", "on"]);
});

it.each([
  [{ ...done, done_reason: "length" }, /was cut/],
  [{ error: "the runner died" }, /the runner died/],
  [{}, /broke off/],
])("fails on a stream that ends with %j", async (last, cause) => {
  const { model } = await serveOllama(lines({ message: { content: "go " } }, last));
  await expect(model.generate({ ...hello, onText() {} })).rejects.toThrow(cause);
});

it("times out in the middle of a stream", async () => {
  const { model } = await serveOllama((response) => response.write('{"message":{"content":"go"}}\n'), {
    timeoutSeconds: 0.3,
  });
  await expect(model.generate({ ...hello, onText() {} })).rejects.toThrow(/timed out/);
});
