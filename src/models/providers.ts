import type { ProviderModel } from "./call-model.js";
import { ModelError } from "./model-error.js";
import type { ModelName } from "./model-name.js";
import { plainFetch } from "./plain-fetch.js";

export interface Connection {
  readonly model: ProviderModel;
  /** The variable that holds the key, for messages. */
  readonly keyVariable: string;
  readonly key: string | undefined;
}

const variable = (name: string) => process.env[name]?.trim() || undefined;

function requireKey(...names: string[]) {
  const keyVariable = names.find(variable);
  if (!keyVariable) throw new ModelError("setup", `Set ${names[0]} to use this model.`);
  return { keyVariable, key: variable(keyVariable) };
}

async function compatible(id: string, baseURL: string, keyVariable: string): Promise<Connection> {
  if (!/^https?:\/\//i.test(baseURL) || !URL.canParse(baseURL)) {
    throw new ModelError(
      "setup",
      "The model server's address must be a URL such as http://localhost:8080/v1.",
    );
  }
  const { protocol, username, password } = new URL(baseURL);
  if (username || password)
    throw new ModelError("setup", `The model server's address takes no password. Use ${keyVariable}.`);
  const { createOpenAICompatible } = await import("@ai-sdk/openai-compatible");
  const key = variable(keyVariable);
  const settings = {
    name: "compatible",
    baseURL,
    apiKey: key,
    fetch: protocol === "http:" ? plainFetch : undefined,
    includeUsage: true,
    supportsStructuredOutputs: true,
  };
  return { model: createOpenAICompatible(settings)(id), keyVariable, key };
}

/** OLLAMA_HOST is a URL, or a host with or without a port. */
function ollamaUrl(host = "127.0.0.1") {
  const origin = host.includes("://") ? host : `http://${host}${/:\d+$/.test(host) ? "" : ":11434"}`;
  return `${origin.replace(/(\/v1)?\/?$/, "")}/v1`;
}

/** Loads only the library of the provider that is named. */
export async function connect({ provider, id, url = "" }: ModelName): Promise<Connection> {
  switch (provider) {
    case "compatible":
      return compatible(id, url, "LANTHORN_API_KEY");
    case "ollama":
      return compatible(id, ollamaUrl(variable("OLLAMA_HOST")), "OLLAMA_API_KEY");
    case "openai": {
      // Other servers rarely have OpenAI's Responses API, and many need no key.
      const baseUrl = variable("OPENAI_BASE_URL");
      if (baseUrl && !baseUrl.startsWith("https://api.openai.com/"))
        return compatible(id, baseUrl, "OPENAI_API_KEY");
      const access = requireKey("OPENAI_API_KEY");
      const { createOpenAI } = await import("@ai-sdk/openai");
      return {
        ...access,
        model: createOpenAI({ apiKey: access.key, baseURL: "https://api.openai.com/v1" })(id),
      };
    }
    case "anthropic": {
      const access = requireKey("ANTHROPIC_API_KEY");
      const { createAnthropic } = await import("@ai-sdk/anthropic");
      // Anthropic's own clients take this variable without the version, and the AI SDK with it.
      const baseURL = variable("ANTHROPIC_BASE_URL")?.replace(/(\/v1)?\/?$/, "/v1");
      return { ...access, model: createAnthropic({ apiKey: access.key, baseURL })(id) };
    }
    case "google": {
      const access = requireKey("GOOGLE_GENERATIVE_AI_API_KEY", "GEMINI_API_KEY", "GOOGLE_API_KEY");
      const { createGoogleGenerativeAI } = await import("@ai-sdk/google");
      const baseURL = variable("GOOGLE_GEMINI_BASE_URL")?.replace(/(\/v1beta)?\/?$/, "/v1beta");
      return { ...access, model: createGoogleGenerativeAI({ apiKey: access.key, baseURL })(id) };
    }
  }
}
