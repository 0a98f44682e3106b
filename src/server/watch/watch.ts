import { once } from "node:events";
import { Worker } from "node:worker_threads";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import { threadFile } from "../../files/package-files.js";
import { messageOf, refusal } from "../http/api-error.js";
import type { Control, WatchUpdate, WatchView } from "./schemas.js";
import type { WatchFolder } from "./watch-folder.js";

type Listener = (update: WatchUpdate | null) => void;
type Refused = { status: ContentfulStatusCode; message: string };

export type ToThread = { number: number; order: Control };
export type FromThread = { update: WatchUpdate } | { answers: number; refused?: Refused };

const IDLE: readonly WatchView["status"][] = ["paused", "manual", "finished"];

/** The server's side of an episode that runs on its own thread. */
export class Watch {
  readonly #listeners = new Set<Listener>();
  readonly #unanswered = new Map<number, (refused?: Refused) => void>();
  #orders = 0;

  private constructor(
    readonly id: string,
    private readonly folder: WatchFolder,
    readonly view: WatchView,
    private readonly thread: Worker,
  ) {}

  static async open(
    id: string,
    folder: WatchFolder,
    events: { onChange(): void; onCrash(): void },
  ): Promise<Watch> {
    const thread = new Worker(threadFile("watch"), { workerData: folder.trajectory(id) });
    const [view] = await once(thread, "message").catch((error) => {
      throw refusal(422, messageOf(error));
    });
    const watch = new Watch(id, folder, { ...view, error: folder.error(id) }, thread);
    thread.on("message", (message: FromThread) => {
      if ("update" in message) watch.#apply(message.update);
      else watch.#unanswered.get(message.answers)?.(message.refused);
      events.onChange();
    });
    thread.on("error", (error) => {
      console.error(`lanthorn: an agent's thread stopped: ${messageOf(error)}`);
      watch.#apply({ error: `The agent stopped unexpectedly: ${messageOf(error)}` });
      events.onCrash();
    });
    return watch;
  }

  get file(): string {
    return this.folder.trajectory(this.id);
  }

  /** Nobody is looking, and nothing is happening. */
  get isDormant(): boolean {
    return this.#listeners.size === 0 && this.#unanswered.size === 0 && IDLE.includes(this.view.status);
  }

  /** Resolves once the view shows the order's effect. */
  async control(order: Control): Promise<void> {
    const number = this.#orders++;
    const refused = await new Promise<Refused | undefined>((resolve) => {
      this.#unanswered.set(number, resolve);
      this.thread.postMessage({ number, order } satisfies ToThread);
    });
    this.#unanswered.delete(number);
    if (refused) throw refusal(refused.status, refused.message);
  }

  listen(listener: Listener) {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  close(): void {
    for (const listener of this.#listeners) listener(null);
    for (const answer of this.#unanswered.values())
      answer({ status: 409, message: "The episode was closed before it took this order." });
    void this.thread.terminate();
  }

  #apply(update: WatchUpdate) {
    const { steps = [], search = [], clearsSearch, ...replaced } = update;
    if (update.error !== undefined && update.error !== this.view.error) this.#keepError(update.error);
    Object.assign(this.view, replaced, clearsSearch && { search: [] });
    this.view.steps.push(...steps);
    this.view.search.push(...search);
    for (const listener of this.#listeners) listener(update);
  }

  #keepError(error: string | null) {
    try {
      this.folder.keepError(this.id, error);
    } catch (cause) {
      // The error may itself be a full disk, and the page must still be told.
      console.error(`lanthorn: an episode's error could not be kept: ${messageOf(cause)}`);
    }
  }
}
