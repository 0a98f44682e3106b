import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { threadFile } from "../../game/package-files.js";
import { messageOf, refusal } from "../http/api-error.js";
import { LIMITS } from "../limits.js";
import type { Control, WatchUpdate, WatchView } from "./schemas.js";

type Listener = (update: WatchUpdate | null) => void;

/** The server's side of an episode that runs on its own thread. */
export class Watch {
  readonly #listeners = new Set<Listener>();
  /** Steps and commands that the thread has yet to finish. It reports a pause after each. */
  #waiting = 0;

  private constructor(
    readonly id: string,
    readonly file: string,
    readonly view: WatchView,
    private readonly thread: Worker,
  ) {}

  static async open(id: string, file: string, events: { onChange(): void; onCrash(): void }): Promise<Watch> {
    const thread = new Worker(threadFile("watch"), { workerData: file });
    const [view] = await once(thread, "message").catch((error) => {
      throw refusal(422, messageOf(error));
    });
    const watch = new Watch(id, file, view, thread);
    thread.on("message", (update: WatchUpdate) => {
      watch.#apply(update);
      events.onChange();
    });
    thread.on("error", (error) => {
      console.error(`lanthorn: an agent's thread stopped: ${messageOf(error)}`);
      events.onCrash();
    });
    return watch;
  }

  /** Nobody is looking, and nothing is happening. */
  get isDormant(): boolean {
    const { status } = this.view;
    return (
      this.#listeners.size === 0 && (status === "finished" || (status === "paused" && this.#waiting === 0))
    );
  }

  control(order: Control): void {
    if (this.view.status === "finished") throw refusal(409, "This episode is over. Start another.");
    if (order.action === "step" || order.action === "play") {
      if (this.#waiting >= LIMITS.waitingMoves) {
        throw refusal(429, `${LIMITS.waitingMoves} moves are waiting. Let them finish, or stop the episode.`);
      }
      this.#waiting++;
    }
    // Said at once, so that a watch with an order on its way is never taken for dormant.
    if (order.action !== "pause") this.#apply({ status: order.action === "start" ? "running" : "stepping" });
    this.thread.postMessage(order);
  }

  listen(listener: Listener) {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  close(): void {
    for (const listener of this.#listeners) listener(null);
    void this.thread.terminate();
  }

  #apply(update: WatchUpdate) {
    const { steps = [], search = [], ...replaced } = update;
    if (update.status === "paused" && this.#waiting > 0) this.#waiting--;
    Object.assign(this.view, replaced);
    this.view.steps.push(...steps);
    this.view.search.push(...search);
    for (const listener of this.#listeners) listener(update);
  }
}
