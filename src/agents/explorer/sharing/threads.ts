import { once } from "node:events";
import { setTimeout } from "node:timers/promises";
import { Worker } from "node:worker_threads";
import { threadFile } from "../../../files/package-files.js";
import { mixSeeds } from "../../draw.js";
import type { Search } from "../search/search.js";
import { type Assignment, Exchange, ORDER, type ThreadReport } from "./exchange.js";

/** How long a thread that has been told to stop may take to send its last findings. */
const LAST_REPORT_MS = 400;

/** The other cores of a search. The first thread searches too, and passes every packet on. */
export class Threads {
  readonly #order = new Int32Array(new SharedArrayBuffer(4));
  readonly #exchange: Exchange;
  /** Each thread's latest report. */
  readonly #threads = new Map<Worker, Omit<ThreadReport, "packet">>();
  readonly #inbox: string[] = [];
  #failure: unknown;

  constructor(
    search: Search,
    count: number,
    { searchSeed, megabytes }: Pick<Assignment, "searchSeed" | "megabytes">,
  ) {
    const { game, origin } = search.cursor;
    this.#exchange = new Exchange(search);
    for (let index = 1; index <= count; index++) {
      const workerData: Assignment = {
        story: game.story.bytes,
        overrides: game.hasOverrides,
        start: origin.snapshot.toJSON(),
        searchSeed: mixSeeds(searchSeed, index),
        megabytes,
        order: this.#order,
      };
      const thread = new Worker(threadFile("search"), { workerData, execArgv: [] });
      this.#threads.set(thread, { moves: 0, probes: 0, isLast: false });
      thread.on("error", (error) => {
        this.#failure = error;
      });
      thread.on("message", ({ packet, ...report }: ThreadReport) => {
        this.#threads.set(thread, report);
        this.#inbox.push(packet);
        this.#broadcast(packet, thread);
      });
    }
  }

  total(count: "moves" | "probes"): number {
    return [...this.#threads.values()].reduce((sum, report) => sum + report[count], 0);
  }

  /** Takes in what the others have found, and sends them what this thread has. Call it between strategies. */
  exchange(): void {
    this.#receive();
    if (this.#exchange.isDue) this.#broadcast(this.#exchange.send());
  }

  async pauseFor(pause: unknown): Promise<void> {
    if (Atomics.load(this.#order, 0) === ORDER.stop) return void (await pause);
    this.#tell(ORDER.pause);
    await pause;
    this.#tell(ORDER.search);
  }

  /** Stops them, and takes in their last findings. */
  async finish(): Promise<void> {
    this.#tell(ORDER.stop);
    const running = [...this.#threads.keys()].filter(({ threadId }) => threadId >= 0);
    const exits = Promise.allSettled(running.map((thread) => once(thread, "exit")));
    await Promise.race([exits, setTimeout(LAST_REPORT_MS, null, { ref: false })]);
    this.close();
    this.#receive();
  }

  close(): void {
    this.#tell(ORDER.stop);
    for (const thread of this.#threads.keys()) void thread.terminate();
  }

  #receive() {
    if (this.#failure) throw this.#failure;
    for (const packet of this.#inbox.splice(0)) this.#exchange.receive(packet);
  }

  #broadcast(packet: string, sender?: Worker) {
    for (const [thread, { isLast }] of this.#threads)
      if (thread !== sender && !isLast) thread.postMessage(packet);
  }

  #tell(order: number) {
    Atomics.store(this.#order, 0, order);
    Atomics.notify(this.#order, 0);
  }
}
