import { generateText, type LanguageModel, type LanguageModelUsage, Output, streamText } from "ai";
import type { ModelReply, ModelRequest } from "./model.js";

// The SDK would print its notices, such as an unsupported setting, into a command's output.
globalThis.AI_SDK_LOG_WARNINGS ??= false;

const toUsage = ({ inputTokens = 0, outputTokens = 0 }: LanguageModelUsage) => ({
  inputTokens,
  outputTokens,
});

/** One attempt through the AI SDK. The reply stays text, so that a malformed one is still counted. */
export async function callModel(model: LanguageModel, request: ModelRequest): Promise<ModelReply> {
  const { messages, jsonSchema, onText, signal, purpose: _, ...settings } = request;
  const format = jsonSchema ? ({ type: "json", schema: jsonSchema } as const) : ({ type: "text" } as const);
  const call = {
    ...settings,
    model,
    messages: [...messages],
    output: { ...Output.text(), responseFormat: Promise.resolve(format) },
    // Strict mode refuses schemas with optional fields.
    providerOptions: { openai: { strictJsonSchema: false }, compatible: { strictJsonSchema: false } },
    abortSignal: signal,
    maxRetries: 0,
  };
  if (!onText) {
    const { text, usage } = await generateText(call);
    return { text, usage: toUsage(usage) };
  }

  let text = "";
  for await (const part of streamText({ ...call, onError() {} }).fullStream) {
    if (part.type === "error") throw part.error;
    if (part.type === "finish") return { text, usage: toUsage(part.totalUsage) };
    if (part.type === "text-delta") {
      text += part.text;
      onText(part.text);
    }
  }
  throw new Error("the reply was cut short");
}
