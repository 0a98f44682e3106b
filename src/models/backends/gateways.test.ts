import { expect, it, onTestFinished } from "vitest";
import { z } from "zod";
import { completion, startModelServer } from "../../../test/model-server.js";
import { hello, refusal, serveModel } from "../../../test/models/serve-model.js";
import { generateObject, openModel } from "../index.js";

const gold = z.object({ gold: z.number() });
const claude = { name: "openai:anthropic/claude-sonnet-4.5" };

it("marks the stable prefix for Claude behind a gateway", async () => {
  const { model, requests } = await serveModel(() => "north", claude);
  const messages = [...hello.messages, { role: "assistant", content: "go" }, ...hello.messages];
  const marked = (text) => [{ type: "text", text, cache_control: { type: "ephemeral" } }];
  await model.generate({ system: "Play.", messages });
  await model.generate({ messages, stableMessages: 1 });
  expect(requests.map((request) => request.messages.map(({ content }) => content))).toEqual([
    [marked("Play."), "hello", marked("go"), "hello"],
    [marked("hello"), "go", "hello"],
  ]);
});

it("does without the marks where the gateway refuses them", async () => {
  const { model } = await serveModel(
    ({ messages }) =>
      messages[0].content === "Play." ? "north" : refusal(400, "Unknown field cache_control"),
    claude,
  );
  expect((await model.generate({ ...hello, system: "Play." })).text).toBe("north");
});

it.each([
  [{ finish_reason: "stop", native_finish_reason: "MAX_TOKENS" }, /was cut/],
  [{ finish_reason: "stop", native_finish_reason: "PROHIBITED_CONTENT" }, /content filter/],
  [{ finish_reason: null }, /was cut/],
])("does not take a reply that fills its bound with %j for whole", async (end, cause) => {
  const { body } = completion({ content: "open the ma" });
  Object.assign(body.choices[0], end);
  const { model } = await serveModel(() => ({ status: 200, body }), { maxOutputTokens: 5, retries: 0 });
  await expect(model.generate(hello)).rejects.toThrow(cause);
});

it("counts thinking that is only in the total", async () => {
  const usage = { prompt_tokens: 9, completion_tokens: 3, total_tokens: 112 };
  const { model } = await serveModel(() => completion({ content: "north" }, "stop", { usage }));
  expect((await model.generate(hello)).usage).toEqual({ inputTokens: 9, outputTokens: 103 });
});

it.each([
  ["response_format", refusal(404, "No endpoints found that can handle the requested parameters.")],
  ["response_format", refusal(400, "Invalid request parameters")],
  ["max_tokens", refusal(400, "Invalid request parameters")],
  [
    "max_tokens",
    refusal(429, "Request too large for m on tokens per min (TPM). The input or output tokens…"),
  ],
])("does without %s after %j", async (field, answer) => {
  const { model } = await serveModel((request) => (request[field] ? answer : '{"gold":3} As in {"x":1}.'), {
    retries: 0,
  });
  expect((await generateObject(model, hello, gold)).object).toEqual({ gold: 3 });
});

it("takes no key along to where a server redirects", async () => {
  const other = await startModelServer(() => ({ status: 401 }));
  onTestFinished(other.close);
  for (const name of ["anthropic:small", "google:small"]) {
    const { model } = await serveModel(() => ({ status: 307, headers: { location: other.url } }), { name });
    await expect(model.generate(hello)).rejects.toMatchObject({ kind: "setup" });
  }
  expect(other.requests).toHaveLength(2);
  expect(JSON.stringify(other.requests)).not.toContain("sk-secret-key");
});

it("streams a model of a family that may begin by thinking, once it has shown that it does not", async () => {
  const { model } = await serveModel(() => "The door opens.", { name: "openai:Qwen3.5-4B" });
  const pieces = [];
  for (let call = 0; call < 2; call++)
    await model.generate({ ...hello, onText: (piece) => pieces.push(piece) });
  expect(pieces).toEqual(["The door opens.", "The ", "door ", "opens."]);
});

it("takes a model of AI SDK 5", async () => {
  const model = await openModel(
    {
      specificationVersion: "v2",
      provider: "older",
      modelId: "m",
      doGenerate: async ({ seed }) => ({
        content: [{ type: "text", text: "north" }],
        finishReason: seed ? "length" : "stop",
        usage: { inputTokens: 7, outputTokens: 2 },
      }),
    },
    { retries: 0 },
  );
  expect(await model.generate(hello)).toMatchObject({ text: "north", usage: { inputTokens: 7 } });
  await expect(model.generate({ ...hello, seed: 1 })).rejects.toThrow(/was cut/);
});
