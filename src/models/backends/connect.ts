import type { SdkModel } from "../model.js";
import { ModelError } from "../model-error.js";
import { parseModelName } from "../model-name.js";
import { type Backend, variable } from "./backend.js";
import { askContextSize } from "./context-size.js";
import { OLLAMA_PORT, orOllama } from "./find-ollama.js";
import { modelFetch as fetch } from "./model-fetch.js";
import { ollamaBackend } from "./ollama.js";
import type { Refused } from "./refused-features.js";
import { sdkBackend } from "./sdk/sdk-backend.js";
import type { CurrentSdkModel } from "./sdk/sdk-types.js";

/** What OpenAI's reasoning models refuse at any address. From GPT-5.1 on, the rest depends on the model and the effort. */
function knownRefusals(id: string): string[] {
  if (/^(o\d+|gpt-5)($|-(?!chat))/.test(id)) return ["max_tokens", "temperature", "topP", "logprobs"];
  return /^gpt-[5-9]/.test(id) ? ["max_tokens"] : [];
}

function requireKey(...names: string[]) {
  const keyVariable = names.find(variable);
  if (!keyVariable) throw new ModelError("setup", `Set ${names[0]} to use this model.`);
  return { keyVariable, apiKey: variable(keyVariable) };
}

function checkAddress(address: string, keyVariable: string) {
  if (!/^https?:\/\//i.test(address) || !URL.canParse(address))
    throw new ModelError(
      "setup",
      "The model server's address must be a URL such as http://localhost:8080/v1.",
    );
  const { username, password } = new URL(address);
  if (username || password)
    throw new ModelError("setup", `The model server's address takes no password. Use ${keyVariable}.`);
  return address.replace(/\/+$/, "");
}

const hosted = (model: CurrentSdkModel, keyVariable: string, baseURL = "") =>
  sdkBackend({
    modelFor: () => model,
    keyVariable,
    identity: `${model.provider} ${model.modelId} ${baseURL}`,
  });

function ollama(id: string, address: string, keyVariable: string, contextTokens?: number) {
  return ollamaBackend(
    checkAddress(address, keyVariable).replace(/\/v1$/, ""),
    id,
    keyVariable,
    contextTokens,
  );
}

async function compatible(
  id: string,
  address: string,
  keyVariable: string,
  contextTokens?: number,
): Promise<Backend> {
  const baseURL = checkAddress(address, keyVariable);
  const apiKey = variable(keyVariable);
  const { createOpenAICompatible } = await import("@ai-sdk/openai-compatible");
  const create = (refused: Refused) =>
    createOpenAICompatible({
      name: "compatible",
      baseURL,
      apiKey,
      fetch,
      includeUsage: !refused.has("stream_options"),
      supportsStructuredOutputs: true,
      transformRequestBody: refused.has("max_tokens")
        ? ({ max_tokens, ...body }) => ({ ...body, max_completion_tokens: max_tokens })
        : undefined,
    })(id);
  const usual = create(new Set());
  const backend = sdkBackend({
    identity: `${id} ${baseURL}`,
    keyVariable,
    knownRefusals: knownRefusals(id),
    modelFor: (refused) => (refused.size > 0 ? create(refused) : usual),
    askContextSize: (software) => askContextSize(baseURL, id, apiKey, software),
  });
  return orOllama(backend, baseURL, () => ollama(id, baseURL, keyVariable, contextTokens), contextTokens);
}

async function toCurrent(model: SdkModel): Promise<CurrentSdkModel> {
  if (model.specificationVersion === "v3") return model;
  if (model.specificationVersion !== "v2")
    throw new ModelError(
      "setup",
      "A model must be a name, an object with name and generate, or a language model of AI SDK 5 or 6.",
    );
  // The AI SDK brings an older model up to date only as part of a provider.
  const { wrapProvider } = await import("ai");
  const provider = { languageModel: () => model } as unknown as Parameters<
    typeof wrapProvider
  >[0]["provider"];
  return wrapProvider({ provider, languageModelMiddleware: [] }).languageModel(model.modelId);
}

/** Loads only the library of the provider that is named. */
export async function connect(source: string | SdkModel, contextTokens?: number): Promise<Backend> {
  if (typeof source === "object") {
    const model = await toCurrent(source);
    return sdkBackend({ modelFor: () => model });
  }
  const { provider, id, url = "" } = parseModelName(source);
  switch (provider) {
    case "compatible":
      return compatible(id, url, "LANTHORN_API_KEY", contextTokens);
    case "ollama": {
      // A URL, or a host with or without a port.
      const host = variable("OLLAMA_HOST") ?? "127.0.0.1";
      const address = host.includes("://")
        ? host
        : `http://${host}${/:\d+\/?$/.test(host) ? "" : `:${OLLAMA_PORT}`}`;
      return ollama(id, address, "OLLAMA_API_KEY", contextTokens);
    }
    case "openai": {
      // Other servers rarely have OpenAI's Responses API, and many need no key.
      const baseUrl = variable("OPENAI_BASE_URL");
      if (baseUrl && !baseUrl.startsWith("https://api.openai.com/"))
        return compatible(id, baseUrl, "OPENAI_API_KEY", contextTokens);
      const { apiKey, keyVariable } = requireKey("OPENAI_API_KEY");
      const { createOpenAI } = await import("@ai-sdk/openai");
      return hosted(createOpenAI({ apiKey, baseURL: "https://api.openai.com/v1", fetch })(id), keyVariable);
    }
    case "anthropic": {
      const { apiKey, keyVariable } = requireKey("ANTHROPIC_API_KEY");
      const { createAnthropic } = await import("@ai-sdk/anthropic");
      // Anthropic's own clients take this variable without the version, and the AI SDK with it.
      const baseURL = variable("ANTHROPIC_BASE_URL")?.replace(/(\/v1)?\/?$/, "/v1");
      return hosted(createAnthropic({ apiKey, baseURL, fetch })(id), keyVariable, baseURL);
    }
    case "google": {
      const { apiKey, keyVariable } = requireKey(
        "GOOGLE_GENERATIVE_AI_API_KEY",
        "GEMINI_API_KEY",
        "GOOGLE_API_KEY",
      );
      const { createGoogleGenerativeAI } = await import("@ai-sdk/google");
      const baseURL = variable("GOOGLE_GEMINI_BASE_URL")?.replace(/(\/v1beta)?\/?$/, "/v1beta");
      return hosted(createGoogleGenerativeAI({ apiKey, baseURL, fetch })(id), keyVariable, baseURL);
    }
  }
}
