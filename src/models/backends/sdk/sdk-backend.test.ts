import { expect, it } from "vitest";
import { z } from "zod";
import { completion } from "../../../../test/model-server.js";
import { hello, refusal, serveModel } from "../../../../test/models/serve-model.js";
import { generateObject } from "../../index.js";

const purse = z.object({ gold: z.number() });
const say = (role, content) => ({ role, content });
const history = { system: "Play.", messages: [say("user", "one"), say("user", "two"), say("user", "now")] };

it.each([
  [["json_object"], ["json_schema", "json_object", "json_object"]],
  [[], ["json_schema", "json_object", undefined, undefined]],
])("gets JSON from a server whose formats are %j, and remembers how", async (formats, tried) => {
  const { model, requests } = await serveModel(
    ({ response_format: format }) =>
      !format || formats.includes(format.type)
        ? '{"gold":3}'
        : refusal(400, "This response_format type is unavailable now"),
    { retries: 0 },
  );
  for (const _ of [1, 2]) expect((await generateObject(model, hello, purse)).object).toEqual({ gold: 3 });
  expect(requests.map((request) => request.response_format?.type)).toEqual(tried);
  expect(requests.at(-1).messages[0].content).toMatch(/JSON.*"gold"/s);
});

function reasoningApi(request) {
  if ("max_tokens" in request)
    return refusal(
      400,
      "Unsupported parameter: 'max_tokens' is not supported with this model. Use 'max_completion_tokens' instead.",
    );
  return "temperature" in request
    ? refusal(400, "Unsupported value: 'temperature' does not support 0 with this model.")
    : "north";
}

it.each([
  ["o3-mini", 1],
  ["gpt-5", 1],
  ["gpt-5.2", 2],
  ["my-deployment", 3],
])("sends %s at OPENAI_BASE_URL what it takes", async (id, calls) => {
  const { model, requests } = await serveModel(reasoningApi, {
    name: `openai:${id}`,
    temperature: 0,
    maxOutputTokens: 50,
    retries: 0,
  });
  const { settings, warnings } = await model.generate(hello);
  expect(settings).toEqual({ maxOutputTokens: 50 });
  expect(warnings).toEqual([expect.stringMatching(/^temperature was not sent/)]);
  expect(requests).toHaveLength(calls);
  expect(requests.at(-1)).toMatchObject({
    path: expect.stringMatching(/chat\/completions$/),
    max_completion_tokens: 50,
  });
});

it("drops its own bound on output where the context has no room for it, but not the user's", async () => {
  const words =
    "This model's maximum context length is 4096 tokens. However, you requested 16390 tokens (6 in the messages, 16384 in the completion).";
  const { model } = await serveModel(({ max_tokens }) => (max_tokens ? refusal(400, words) : "north"));
  expect((await model.generate(hello)).settings).toEqual({});
  await expect(model.generate({ ...hello, maxOutputTokens: 16_384 })).rejects.toMatchObject({
    kind: "context",
  });
});

it("suits a chat template that wants alternating roles and no system prompt", async () => {
  const { model, requests } = await serveModel(({ messages }) =>
    messages[0].role === "system" ? refusal(400, "System role not supported") : "north",
  );
  await model.generate(history);
  expect(requests.map(({ messages }) => messages)).toEqual([
    [say("system", "Play."), say("user", "one\n\ntwo\n\nnow")],
    [say("user", "Play.\n\none\n\ntwo\n\nnow")],
  ]);
});

it.each([
  ["llama.cpp", { "/props": { default_generation_settings: { n_ctx: 2048 } } }],
  [
    "uvicorn",
    {
      "/v1/models": {
        data: [
          { id: "other", max_model_len: 1 },
          { id: "m", max_model_len: 2048 },
        ],
      },
    },
  ],
])("learns the context size from %s", async (server, pages) => {
  const { model } = await serveModel(() => ({ ...completion({ content: "north" }), headers: { server } }), {
    pages,
  });
  await model.generate(hello);
  expect(model.contextTokens).toBe(2048);
});

const fromClaude = (part, stop_reason = "end_turn") => ({
  status: 200,
  body: {
    type: "message",
    content: [part],
    stop_reason,
    usage: { input_tokens: 2, cache_read_input_tokens: 8, output_tokens: 5 },
  },
});
const north = fromClaude({ type: "text", text: "north" });
const claude = { name: "anthropic:claude-sonnet-4-5" };

it("marks the stable prefix for Anthropic's cache", async () => {
  const { model, requests } = await serveModel(() => north, claude);
  expect((await model.generate(history)).usage).toEqual({
    inputTokens: 10,
    outputTokens: 5,
    cachedInputTokens: 8,
  });
  await model.generate({ ...history, stableMessages: 0 });
  const marked = requests.map(({ system, messages }) =>
    [...system, ...messages[0].content].filter((block) => block.cache_control).map(({ text }) => text),
  );
  expect(marked).toEqual([["Play.", "two"], ["Play."]]);
});

it("fails where Claude refuses", async () => {
  const { model } = await serveModel(() => fromClaude({ type: "text", text: "You swi" }, "refusal"), claude);
  await expect(model.generate(hello)).rejects.toMatchObject({
    kind: "incomplete",
    reply: { finishReason: "refusal" },
  });
});

const gemini = {
  status: 200,
  body: {
    modelVersion: "g-1",
    candidates: [{ content: { parts: [{ text: "north" }] }, finishReason: "STOP" }],
  },
};

it.each([
  ["anthropic:claude-sonnet-4-5", north, { thinking: { type: "enabled", budget_tokens: 2048 } }],
  ["anthropic:claude-opus-4-6", north, { thinking: { type: "adaptive" }, output_config: { effort: "low" } }],
  ["google:gemini-2.5-flash", gemini, { generationConfig: { thinkingConfig: { thinkingBudget: 2048 } } }],
  ["google:gemini-3-pro", gemini, { generationConfig: { thinkingConfig: { thinkingLevel: "low" } } }],
])("asks %s for a low effort in its own way", async (name, answer, sent) => {
  const { model, requests } = await serveModel(() => answer, { name, reasoningEffort: "low" });
  expect((await model.generate(hello)).settings.reasoningEffort).toBe("low");
  expect(requests[0]).toMatchObject(sent);
});

const forms = Array.from({ length: 12 }, (_, index) =>
  z.object({
    type: z.literal(`form${index}`),
    name: z.string(),
    by: z.string().min(1).optional(),
    edge: z.enum(["up", "down"]).optional(),
    slot: z.number().optional(),
  }),
);
const changes = z.object({ changes: z.array(z.discriminatedUnion("type", forms)) });

it("has Anthropic enforce a schema of 36 optional fields", async () => {
  const written = [
    { type: "form0", name: "", by: "", edge: "up" },
    { type: "form11", name: "a", by: "b", edge: "", slot: null },
  ];
  const { model, requests } = await serveModel(
    () => fromClaude({ type: "text", text: JSON.stringify({ changes: written }) }),
    claude,
  );
  expect((await generateObject(model, hello, changes)).object.changes).toEqual([
    { type: "form0", name: "", edge: "up" },
    { type: "form11", name: "a", by: "b" },
  ]);
  const { schema } = requests[0].output_config.format;
  expect(z.fromJSONSchema(schema).safeParse({ changes: written }).success).toBe(true);
  expect(requests[0].tools).toBeUndefined();
});

it("falls back on a tool where Anthropic finds a schema too complex, and says so", async () => {
  const called = fromClaude({ type: "tool_use", id: "call", name: "json", input: { gold: 3 } }, "tool_use");
  const { model } = await serveModel(
    ({ tools }) => (tools ? called : refusal(400, "Schema is too complex for compilation.")),
    claude,
  );
  expect(await generateObject(model, hello, purse)).toMatchObject({
    object: { gold: 3 },
    warnings: [expect.stringMatching(/does not enforce/)],
  });
});
