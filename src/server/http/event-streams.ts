import type { Context } from "hono";
import { streamSSE } from "hono/streaming";
import { LIMITS } from "../limits.js";
import { refusal } from "./api-error.js";

const HEARTBEAT_MS = 20_000;
const RECONNECT_MS = 1000;
/** A reader that is this far behind is cut off, and starts again from the whole state. */
const LONGEST_BACKLOG = 2000;

export interface Feed<Whole, Update> {
  readonly whole: Whole;
  /** `null` ends the stream. Gives the function that stops listening. */
  listen(listener: (update: Update | null) => void): () => void;
  onHeartbeat?(): void;
}

/** Every connection begins with the whole state, so one that was dropped has missed nothing. */
export class EventStreams {
  #open = 0;

  reply<Whole, Update>(c: Context, feed: Feed<Whole, Update>) {
    if (this.#open >= LIMITS.streams) {
      throw refusal(429, `No more than ${LIMITS.streams} event streams can be open. Close some tabs.`);
    }
    return streamSSE(c, async (stream) => {
      let backlog = 0;
      let written: Promise<unknown> = Promise.resolve();
      const send = (event: string, value: unknown) => {
        if (++backlog > LONGEST_BACKLOG) return stream.abort();
        const message = { event, data: JSON.stringify(value), retry: RECONNECT_MS };
        written = written.then(() => stream.writeSSE(message)).then(() => backlog--);
      };
      this.#open++;
      send("whole", feed.whole);
      const stopListening = feed.listen((update) => (update ? send("update", update) : stream.abort()));
      const heartbeat = setInterval(() => {
        feed.onHeartbeat?.();
        send("heartbeat", null);
      }, HEARTBEAT_MS).unref();
      await new Promise<void>((resolve) => stream.onAbort(resolve));
      clearInterval(heartbeat);
      stopListening();
      this.#open--;
    });
  }
}
