import { onTestFinished, vi } from "vitest";
import { type ModelOptions, openModel } from "../../src/models/index.js";
import { startModelServer } from "../model-server.js";

export const hello = { messages: [{ role: "user" as const, content: "hello" }] };

let served = 0;

/** A model on a loopback server that lasts for the test. Without a `name` it is `compatible`. */
export async function serveModel(
  answer: Parameters<typeof startModelServer>[0],
  { name, pages, ...options }: ModelOptions & { name?: string; pages?: Record<string, object> } = {},
) {
  const server = await startModelServer(answer, { pages });
  onTestFinished(async () => {
    vi.unstubAllEnvs();
    await server.close();
  });
  // What is learnt about a server lasts for the process, and ports come round again.
  const url = server.url.replace("/v1", pages ? "" : `/${served++}`);
  for (const address of ["ANTHROPIC_BASE_URL", "GOOGLE_GEMINI_BASE_URL", "OPENAI_BASE_URL", "OLLAMA_HOST"])
    vi.stubEnv(address, url);
  for (const key of ["ANTHROPIC_API_KEY", "GOOGLE_GENERATIVE_AI_API_KEY"]) vi.stubEnv(key, "sk-secret-key");
  return { model: await openModel(name ?? `compatible:m@${url}/v1`, options), requests: server.requests };
}

/** An error in the form that OpenAI's API and its imitators use. */
export const refusal = (status: number, message: string, rest: object = {}) => ({
  status,
  body: { error: { message, ...rest } },
});
