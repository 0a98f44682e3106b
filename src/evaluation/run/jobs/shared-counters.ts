const COUNTERS = ["stops", "tokens", "stepsUnderWay"] as const;

const POLL_MS = 50;

/** What the threads of a run tell each other. */
export class SharedCounters {
  readonly #values: BigInt64Array;

  constructor(readonly buffer = new SharedArrayBuffer(COUNTERS.length * BigInt64Array.BYTES_PER_ELEMENT)) {
    this.#values = new BigInt64Array(buffer);
  }

  /** Gives the new value. */
  add(counter: (typeof COUNTERS)[number], amount = 0) {
    return Number(Atomics.add(this.#values, COUNTERS.indexOf(counter), BigInt(amount))) + amount;
  }

  /** Runs `work` with a signal that aborts soon after any thread has added to `stops`. */
  async watchStop<Result>(work: (signal: AbortSignal) => Promise<Result>): Promise<Result> {
    const stop = new AbortController();
    const check = () => this.add("stops") > 0 && stop.abort();
    const timer = setInterval(check, POLL_MS);
    check();
    return work(stop.signal).finally(() => clearInterval(timer));
  }
}
