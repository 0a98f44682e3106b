import type { LanguageModel } from "ai";
import type { ModelReply, ModelRequest } from "./model.js";

export type ProviderModel = Extract<LanguageModel, { specificationVersion: "v3" }>;
type ProviderCall = Parameters<ProviderModel["doGenerate"]>[0];
type ProviderUsage = Awaited<ReturnType<ProviderModel["doGenerate"]>>["usage"];

// The providers' strict modes refuse schemas with optional fields or large unions. Replies are checked here anyway.
const PROVIDER_OPTIONS = {
  // The Responses API keeps every conversation unless it is told not to.
  openai: { strictJsonSchema: false, store: false },
  compatible: { strictJsonSchema: false },
  anthropic: { structuredOutputMode: "jsonTool" },
};

const toUsage = ({ inputTokens, outputTokens }: ProviderUsage) => ({
  inputTokens: inputTokens.total ?? 0,
  outputTokens: outputTokens.total ?? 0,
});

function toCall({
  system,
  messages,
  jsonSchema,
  signal,
  temperature,
  topP,
  maxOutputTokens,
  stopSequences,
}: ModelRequest): ProviderCall {
  const turns = messages.map(({ role, content }) => ({
    role,
    // Providers refuse an empty message, and a game or a model may well have said nothing.
    content: [{ type: "text" as const, text: content.trim() ? content : "(nothing)" }],
  }));
  return {
    prompt: system ? [{ role: "system", content: system }, ...turns] : turns,
    responseFormat: jsonSchema && { type: "json", schema: jsonSchema },
    providerOptions: PROVIDER_OPTIONS,
    abortSignal: signal,
    temperature,
    topP,
    maxOutputTokens,
    stopSequences,
  };
}

/**
 * One attempt, through the AI SDK's provider interface. `generateText` would validate the whole conversation on
 * every call, which costs ten times the call itself and limits how many episodes one thread can serve.
 */
export async function callModel(
  model: ProviderModel,
  request: ModelRequest,
  onActivity: () => void,
): Promise<ModelReply> {
  if (!request.onText) {
    const { content, usage } = await model.doGenerate(toCall(request));
    return {
      text: content.map((part) => (part.type === "text" ? part.text : "")).join(""),
      usage: toUsage(usage),
    };
  }

  let text = "";
  for await (const part of (await model.doStream(toCall(request))).stream) {
    onActivity();
    if (part.type === "error") throw part.error;
    if (part.type === "finish") return { text, usage: toUsage(part.usage) };
    if (part.type === "text-delta" && part.delta) {
      text += part.delta;
      request.onText(part.delta);
    }
  }
  throw new Error("the reply was cut short");
}
