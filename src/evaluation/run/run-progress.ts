import type { Executor } from "./jobs/job.js";
import { Pace } from "./pace.js";

export interface RunStatus {
  readonly total: number;
  readonly finished: number;
  readonly failed: number;
  readonly tokens: number;
  /** `null` until there is a pace to go by. */
  readonly secondsLeft: number | null;
}

const TICK_MS = 250;

/** Counts a run's episodes, and reports them with the time left. */
export class RunProgress {
  readonly #ended = { finished: 0, failed: 0 };
  readonly #started = performance.now();
  readonly #pace = new Pace();
  readonly #timer = setInterval(() => this.#report(), TICK_MS);

  constructor(
    private readonly atStart: { total: number; finished: number; maxSteps: number | null },
    private readonly executor: Executor,
    private readonly onStatus?: (status: RunStatus) => void,
  ) {}

  count(status: "finished" | "failed") {
    this.#ended[status]++;
    this.#report();
  }

  close() {
    clearInterval(this.#timer);
  }

  #report() {
    const { total, finished: earlier, maxSteps } = this.atStart;
    const { finished, failed } = this.#ended;
    const { tokens, stepsUnderWay } = this.executor.status();
    const done = finished + failed + (maxSteps ? stepsUnderWay / maxSteps : 0);
    const seconds = (performance.now() - this.#started) / 1000;
    const pace = this.#pace.after(seconds, done);
    const secondsLeft = pace && Math.max(0, (total - earlier - done) / pace);
    this.onStatus?.({ total, finished: earlier + finished, failed, tokens, secondsLeft });
  }
}
