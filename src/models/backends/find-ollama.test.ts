import { expect, it } from "vitest";
import { completion, delta, events } from "../../../test/model-server.js";
import { hello, serveModel } from "../../../test/models/serve-model.js";

const mark = { system_fingerprint: "fp_ollama" };
const done = { done: true, message: { content: "whole" }, prompt_eval_count: 100, eval_count: 1 };

function answer({ path, stream }) {
  if (path.endsWith("/api/show")) return { status: 404 };
  if (path === "/api/chat") return { status: 200, body: done };
  return stream
    ? events([{ ...delta({ content: "of /v1" }, "stop"), ...mark }])
    : completion({ content: "of /v1" }, "stop", mark);
}

it.each([false, true])("moves to Ollama's own API on any port (streaming: %s)", async (streams) => {
  const pages = { "/api/show": { model_info: {} }, "/api/version": { version: "0.13.0" } };
  const { model, requests } = await serveModel(answer, { pages });
  const pieces = [];
  const reply = await model.generate({
    ...hello,
    onText: streams ? (piece) => pieces.push(piece) : undefined,
  });
  expect(reply).toMatchObject({ text: "whole", usage: { inputTokens: streams ? 100 : 110 } });
  expect(pieces).toEqual(streams ? ["whole"] : []);
  await model.generate(hello);
  expect(requests.map(({ path }) => path)).toEqual(["/v1/chat/completions", "/api/chat", "/api/chat"]);
  expect(model.contextTokens).toBe(16_384);
});

it("uses no reply to a prompt that Ollama behind a gateway may have cut", async () => {
  const long = { ...hello, system: "word ".repeat(4000) };
  const { model } = await serveModel(answer, { name: "openai:small" });
  const refusal = {
    kind: "context",
    contextTokens: 3072,
    message: expect.stringMatching(/--context-tokens/),
  };
  await expect(model.generate(long)).rejects.toMatchObject(refusal);
  await expect(model.generate(long)).rejects.toMatchObject(refusal);
  expect((await model.generate(hello)).text).toBe("of /v1");

  const roomy = await serveModel(answer, { contextTokens: 32_768 });
  expect((await roomy.model.generate(long)).text).toBe("of /v1");
});
