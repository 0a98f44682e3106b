import { expect, it } from "vitest";
import { delta, events } from "../../test/model-server.js";
import { hello, refusal, serveModel } from "../../test/models/serve-model.js";

const failureOf = async (answer, options = {}, request = {}) => {
  const { model, requests } = await serveModel(() => answer, { retries: 0, ...options });
  return { model, requests, error: await model.generate({ ...hello, ...request }).catch((thrown) => thrown) };
};

const upstream = { code: 502, message: "Provider returned error", metadata: { raw: "GPU fell over" } };

it.each([
  ["a body", { status: 200, body: { error: upstream } }, {}],
  [
    "a choice",
    {
      status: 200,
      body: { choices: [{ message: { content: "op" }, finish_reason: "error", error: upstream }] },
    },
    {},
  ],
  ["a body in place of a stream", { status: 200, body: { error: upstream } }, { onText() {} }],
  [
    "a stream",
    events([delta({ content: "op" }), { ...delta({}, "error"), error: upstream }]),
    { onText() {} },
  ],
])("reads OpenRouter's error inside %s", async (_, answer, request) => {
  const { error } = await failureOf(answer, {}, request);
  expect(error).toMatchObject({
    kind: "unavailable",
    message: expect.stringMatching(/502: Provider returned error/),
  });
});

it("does not blame the key for one moderated prompt", async () => {
  const metadata = { reasons: ["violence"], flagged_input: "kill troll" };
  const { error, requests } = await failureOf(
    refusal(403, "m requires moderation. Your input was flagged", { code: 403, metadata }),
    { retries: 3 },
  );
  expect(error).toMatchObject({
    kind: "request",
    message: expect.stringMatching(/filter refused.*flagged: violence/),
  });
  expect(requests).toHaveLength(1);
});

it("waits out a 402 only if it is asked to", async () => {
  const inFlight = { ...refusal(402, "In-flight budget exhausted"), headers: { "retry-after": "0" } };
  const { model } = await serveModel(
    (_, index) => [inFlight, "north", refusal(402, "Insufficient credits")][index],
  );
  expect((await model.generate(hello)).text).toBe("north");
  await expect(model.generate(hello)).rejects.toMatchObject({
    kind: "setup",
    message: expect.stringMatching(/Insufficient credits\)$/),
  });
});

it.each([
  refusal(403, "Budget limit exceeded", { metadata: { limit_source: "openrouter_guardrail_budget" } }),
  refusal(429, "Over the limit", { code: "project_spend_limit_exceeded" }),
])("stops the run at a spend limit: %j", async (answer) => {
  expect((await failureOf(answer)).error).toMatchObject({
    kind: "setup",
    message: expect.stringMatching(/spend limit/),
  });
});

it.each([
  [
    "OpenAI",
    refusal(
      400,
      "This model's maximum context length is 8192 tokens. However, your messages resulted in 9000 tokens.",
    ),
    8192,
  ],
  ["OpenAI's Responses", refusal(400, "Your input exceeds the context window of this model."), undefined],
  ["Anthropic", refusal(400, "prompt is too long: 210000 tokens > 200000 maximum"), 200_000],
  [
    "Google",
    refusal(400, "The input token count (1200000) exceeds the maximum number of tokens allowed (1048576)."),
    1_048_576,
  ],
  [
    "llama.cpp",
    refusal(400, "the request exceeds the available context size, try increasing it", { n_ctx: 4096 }),
    4096,
  ],
  [
    "newer llama.cpp",
    refusal(400, "request (302 tokens) exceeds the available context size (256 tokens)"),
    256,
  ],
  [
    "vLLM",
    {
      status: 400,
      body: {
        object: "error",
        message: "The decoder prompt (length 5000) is longer than the maximum model length of 4096.",
      },
    },
    4096,
  ],
  [
    "SGLang",
    refusal(400, "The input (5000 tokens) is longer than the model's context length (4096 tokens)."),
    4096,
  ],
  [
    "Mistral",
    refusal(400, "Prompt contains 40000 tokens, too large for model with 32768 maximum context length"),
    32_768,
  ],
  [
    "xAI",
    refusal(400, "This model's maximum prompt length is 131072 but the request contains 140000 tokens."),
    131_072,
  ],
  ["Ollama", { status: 413, body: { error: "the input length exceeds the context length" } }, undefined],
])("knows a prompt that is too long for %s", async (_, answer, contextTokens) => {
  const { error, model, requests } = await failureOf(answer, { retries: 3 });
  expect(error).toMatchObject({ kind: "context", contextTokens });
  expect(model.contextTokens).toBe(contextTokens);
  expect(requests).toHaveLength(1);
});

it("passes on no control code and no key", async () => {
  const { error } = await failureOf(
    refusal(400, "\x1b[2J\x1b]0;title\x07bad\r\x9b1m \u202esk-secret-key\x08"),
  );
  expect(error.message).toMatch(/HTTP 400: bad \[key\] ?$/);
});
