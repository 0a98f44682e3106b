import type { Context, MiddlewareHandler } from "hono";
import { bodyLimit } from "hono/body-limit";

export function sizeLimit(maxSize: number, shown: string): MiddlewareHandler {
  // The unread rest of the body would be taken for the start of the next request.
  const onError = (c: Context) =>
    c.json({ error: `No more than ${shown} can be sent.` }, 413, { Connection: "close" });
  const countBytes = bodyLimit({ maxSize, onError });
  return async (c, next) => {
    if (!c.req.header("transfer-encoding"))
      return Number(c.req.header("content-length")) > maxSize ? onError(c) : next();
    // Hono copies a request whose bytes it counts, and Node's adapter gives it one that cannot be copied.
    const { url, method, headers, body } = c.req.raw;
    c.req.raw = new Request(url, { method, headers, body, duplex: "half" });
    return countBytes(c, next);
  };
}
