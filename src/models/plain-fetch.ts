import { type IncomingMessage, type RequestOptions, request } from "node:http";
import { Readable } from "node:stream";

/** The AI SDK knows a failed connection by this form, which is that of `fetch`. */
const fetchFailed = (cause: unknown) => new TypeError("fetch failed", { cause });

/** A server may close a kept-alive connection as it is reused; llama.cpp does after a stream. Node's docs say to resend. */
function send(url: string, options: RequestOptions, body: unknown): Promise<IncomingMessage> {
  return new Promise((resolve, reject) => {
    let answered = false;
    const outgoing = request(url, options, (reply) => {
      answered = true;
      resolve(reply);
    });
    outgoing.on("error", (cause: NodeJS.ErrnoException) => {
      const wasStale =
        !answered && outgoing.reusedSocket && (cause.code === "ECONNRESET" || cause.code === "EPIPE");
      if (wasStale) resolve(send(url, options, body));
      else reject(fetchFailed(cause));
    });
    outgoing.end(body);
  });
}

function readBody(reply: IncomingMessage) {
  if (reply.headers["content-type"]?.startsWith("text/event-stream"))
    return Readable.toWeb(reply) as ReadableStream<Uint8Array>;
  return new Promise<Buffer<ArrayBuffer> | null>((resolve, reject) => {
    const chunks: Buffer[] = [];
    reply.on("data", (chunk) => chunks.push(chunk));
    reply.on("end", () => resolve(chunks.length > 0 ? Buffer.concat(chunks) : null));
    reply.on("error", (cause) => reject(fetchFailed(cause)));
  });
}

/**
 * Posts a provider's text to a server on plain HTTP. Such a server is near, and may be fast enough for the cost
 * of `fetch` to hold a run back, or so slow that `fetch` gives up after five minutes whatever the time-out is.
 */
export const plainFetch: typeof fetch = async (url, init = {}) => {
  const { method, body, signal } = init;
  const options = { method, headers: init.headers as Record<string, string>, signal: signal ?? undefined };
  const reply = await send(String(url), options, body);
  const { statusCode: status = 0, statusMessage: statusText, headers } = reply;
  if (status >= 300 && status < 400) {
    reply.resume();
    return fetch(url, init);
  }
  return new Response(await readBody(reply), {
    status,
    statusText,
    headers: headers as Record<string, string>,
  });
};
