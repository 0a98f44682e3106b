import { AsyncLocalStorage } from "node:async_hooks";
import { setImmediate as breathe } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import type { Model } from "../../models/index.js";
import { printable } from "../../text/printable.js";
import { describeError, GRACE_MS } from "../run/jobs/job.js";

export const DEFAULT_SILENCE_SECONDS = 600;
const LOOK_MS = 1000;
const COLLECT_MS = 5000;

const running = new AsyncLocalStorage<Pick<Guard, "stray">>();
const waiting = new Set<Guard>();
let collectedAt = Number.NEGATIVE_INFINITY;

/** An error that no user's code led to is left to end the process, as it would have. */
function onStray(error: unknown) {
  const guard = running.getStore();
  if (guard) return guard.stray(error);
  if (process.listenerCount("uncaughtException") > 1) return;
  process.off("uncaughtException", onStray);
  process.nextTick(() => {
    throw error;
  });
}

function onNothingLeftToDo() {
  for (const guard of waiting) guard.neverAnswers();
}

function listen() {
  if (!process.listeners("uncaughtException").includes(onStray))
    process.on("uncaughtException", onStray).on("beforeExit", onNothingLeftToDo);
}

/** What a user's module starts as it loads belongs to no one episode, so its error fails all that wait for an answer. */
export function guardLoading<Loaded>(file: string, load: () => Loaded): Loaded {
  listen();
  function stray(error: unknown) {
    if (waiting.size === 0)
      process.emitWarning(printable(`${file} left an error unhandled: ${describeError(error)}`));
    for (const guard of waiting) guard.stray(error);
  }
  return running.run({ stray }, load);
}

function collectGarbage() {
  if (performance.now() - collectedAt < COLLECT_MS) return;
  collectedAt = performance.now();
  setFlagsFromString("--expose-gc");
  runInNewContext("gc")();
}

/** Watches one episode's calls into a user's agent or environment, which come one at a time. */
export class Guard {
  #method = "";
  #failure: Error | undefined;
  #reject: ((error: Error) => void) | undefined;
  #heardAt = 0;
  /** What it is waiting for that is ours: model calls, and a paused display. */
  #owed = 0;

  /** `subject` begins the message of a failure. After `stop`, it is given up if it stays silent. */
  constructor(
    private readonly subject: string,
    private readonly seconds = DEFAULT_SILENCE_SECONDS,
    private readonly stop?: AbortSignal,
  ) {
    listen();
  }

  async call<Answer>(method: string, work: () => Answer): Promise<Awaited<Answer>> {
    if (this.#failure) throw this.#failure;
    this.#method = method;
    const { settled, pending } = this.#begin(work);
    this.#heardAt = performance.now();
    const timer = setInterval(() => this.#look(pending), LOOK_MS).unref();
    waiting.add(this);
    try {
      // A promise that has settled may be collected too, so it is looked at no more.
      const answer = await settled.finally(() => clearInterval(timer));
      // Node reports a stray rejection only between turns of the event loop.
      await breathe();
      if (this.#failure) throw this.#failure;
      return answer;
    } finally {
      waiting.delete(this);
    }
  }

  async owe<Result>(work: Result): Promise<Awaited<Result>> {
    this.#owed++;
    try {
      return await work;
    } finally {
      this.#owed--;
      this.#heardAt = performance.now();
    }
  }

  /** A model whose calls are not counted as silence. */
  async model(opening: Promise<Model>): Promise<Model> {
    const model = await this.owe(opening);
    return {
      name: model.name,
      get contextTokens() {
        return model.contextTokens;
      },
      generate: (request) => this.owe(model.generate(request)),
    };
  }

  stray(error: unknown) {
    const what = `left an error unhandled: ${describeError(error)}`;
    const isOver = this.#method === "finish" && !waiting.has(this);
    if (isOver) process.emitWarning(printable(`After an episode, t${this.subject.slice(1)} ${what}`));
    this.#fail(what);
  }

  neverAnswers() {
    this.#fail(`never answers: nothing is left that could settle the promise that its ${this.#method} gave.`);
  }

  /** The user's promise is held weakly: once it is collected, nothing can ever settle it. */
  #begin<Answer>(work: () => Answer) {
    const promise = Promise.resolve(running.run(this, work));
    let resolve!: (answer: Awaited<Answer>) => void;
    const settled = new Promise<Awaited<Answer>>((...ends) => {
      [resolve, this.#reject] = ends;
    });
    promise.then(resolve, this.#reject);
    return { settled, pending: new WeakRef(promise) };
  }

  #look(pending: WeakRef<object>) {
    const silentMs = performance.now() - this.#heardAt;
    if (this.#owed > 0 || silentMs < LOOK_MS / 2) return;
    collectGarbage();
    const isGivenUp = this.stop?.aborted && silentMs > GRACE_MS;
    if (!pending.deref()) this.neverAnswers();
    else if (isGivenUp || silentMs > this.seconds * 1000) {
      this.#fail(
        `did not answer: its ${this.#method} was silent for ${Math.round(silentMs / 1000)} s. --timeout sets the limit.`,
      );
    }
  }

  #fail(what: string) {
    this.#failure ??= new Error(`${this.subject} ${what}`);
    this.#reject?.(this.#failure);
  }
}
