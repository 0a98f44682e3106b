import { createInterface } from "node:readline";
import { Readable } from "node:stream";
import type { ReadableStream } from "node:stream/web";
import { serveLanthorn } from "../../test/programs/web-server.js";

/** `lanthorn serve` on this process's games and home. `api` gives a reply's body, and throws a refusal. */
export async function startApi(...args: string[]) {
  const server = await serveLanthorn({ args, env: process.env as Record<string, string> });
  async function api<Reply>(...request: Parameters<typeof server.api>): Promise<Reply> {
    const { status, body } = await server.api<Reply>(...request);
    if (status >= 400) throw new Error(`${request[0]} gave ${status}: ${JSON.stringify(body)}`);
    return body;
  }
  /** Reads an event stream until an event's data pass the test, or only its first. */
  async function follow(path: string, isLast = (_data: string) => true) {
    const { body } = await fetch(`${server.url}/api${path}/events`);
    const stream = Readable.fromWeb(body as ReadableStream);
    try {
      for await (const line of createInterface(stream)) if (line.startsWith("data:") && isLast(line)) return;
      throw new Error(`The events of ${path} ended early.`);
    } finally {
      stream.on("error", () => {}).destroy();
    }
  }
  return { api, follow, stop: server.stop };
}
