import { Readable } from "node:stream";
import { httpRequest } from "../../files/http.js";
import { parseJson } from "./backend.js";

export const LARGEST_ANSWER = 64 << 20;

/** The shared client in the form that the AI SDK takes. A whole `fetch` costs enough to hold back a run on a fast server. */
export const modelFetch: typeof fetch = async (url, { method, body, signal, headers } = {}) => {
  const request = { method, signal, body: body as string, headers: headers as Record<string, string> };
  const answer = await httpRequest(String(url), { ...request, maxBytes: LARGEST_ANSWER });
  const init = { status: answer.statusCode, headers: answer.headers as Record<string, string> };
  if (init.status === 200 && !init.headers["content-type"]?.includes("json"))
    return new Response(Readable.toWeb(answer.body) as ReadableStream<Uint8Array>, init);
  const text = await answer.body.text();
  // OpenRouter sends 200 before the model has begun, so its error may follow. The AI SDK would read past it.
  const inner =
    init.status === 200 && /^\s*\{/.test(text) && text.includes('"error"')
      ? parseJson<{ error?: { code?: unknown }; choices?: unknown[] }>(text)
      : undefined;
  if (inner?.error && !inner.choices?.length) {
    const code = Number(inner.error.code);
    init.status = code >= 400 && code < 600 ? code : 502;
  }
  return new Response(text || null, init);
};

/** Asks a server about itself. Nothing depends on the answer, so a failure gives `undefined`. */
export async function askServer<Answer>(url: string, key: string | undefined, question?: object) {
  try {
    const response = await modelFetch(url, {
      method: question ? "POST" : "GET",
      headers: jsonHeaders(key),
      body: question && JSON.stringify(question),
      signal: AbortSignal.timeout(10_000),
    });
    const text = await response.text();
    return response.ok ? parseJson<Answer>(text) : undefined;
  } catch {
    return undefined;
  }
}

export const jsonHeaders = (key?: string) => ({
  "content-type": "application/json",
  ...(key && { authorization: `Bearer ${key}` }),
});
