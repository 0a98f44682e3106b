import type { ModelSource } from "../models/index.js";
import { CampaignError, changedMeanwhile, deletedMeanwhile } from "./errors.js";
import type { LoadedCampaign } from "./store/loaded-campaign.js";
import type { Store } from "./store/store.js";
import type { TurnServices } from "./turn/services.js";
import type { TurnHooks, TurnOutcome } from "./turn/turn.js";

/** How often a turn that waits for its model looks whether another process has made it pointless. */
const LOOK_EVERY_MS = 1000;

export interface TurnOptions extends TurnHooks {
  /** Narrates this turn, in place of the usual model. */
  model?: ModelSource;
}

interface Running {
  requestId?: string;
  result: Promise<unknown>;
  controller: AbortController;
}

/** The turns that this process is playing, one a campaign. The store catches those of other processes. */
export class RunningTurns {
  readonly #running = new Map<string, Running>();

  constructor(
    private readonly store: Store,
    private readonly services: TurnServices,
  ) {}

  find(id: string): Pick<Running, "requestId" | "result"> | undefined {
    return this.#running.get(id);
  }

  /** Refuses a second turn before it costs a model call. */
  alone<Result>(id: string, requestId: string | undefined, work: () => Promise<Result>) {
    if (this.#running.has(id))
      throw new CampaignError(
        "conflict",
        "Another turn of this campaign is being played. Wait for it to finish.",
      );
    const controller = new AbortController();
    const result = Promise.resolve()
      .then(work)
      .finally(() => this.#running.delete(id));
    this.#running.set(id, { requestId, result, controller });
    return result;
  }

  /** Runs the part of a turn that waits for the model, until it is stopped or can no longer be committed. */
  narrating<Result>(
    { id, revision }: LoadedCampaign,
    { model, ...hooks }: TurnOptions,
    work: (services: TurnServices, hooks: TurnHooks) => Promise<Result>,
  ) {
    const signal = AbortSignal.any(
      [this.#running.get(id)?.controller.signal, hooks.signal].filter((one) => one !== undefined),
    );
    const services = model ? { ...this.services, model: () => this.services.model(model) } : this.services;
    const look = () =>
      this.store.head(id).then(
        (head) => head.revision !== revision && this.stop(id, changedMeanwhile()),
        (error) => error.code === "not_found" && this.stop(id, deletedMeanwhile()),
      );
    const looking = setInterval(look, LOOK_EVERY_MS).unref();
    const onText = (piece: string) => signal.aborted || hooks.onText?.(piece);
    const onOutcome = (outcome: TurnOutcome) => signal.aborted || hooks.onOutcome?.(outcome);
    return unlessAborted(signal, () => work(services, { ...hooks, signal, onText, onOutcome })).finally(() =>
      clearInterval(looking),
    );
  }

  /** Resolves when the turn has ended, with whether there was one. */
  async stop(id: string, reason = stopped()): Promise<boolean> {
    const running = this.#running.get(id);
    running?.controller.abort(reason);
    await running?.result.catch(() => {});
    return running !== undefined;
  }

  stopAll() {
    for (const { controller } of this.#running.values()) controller.abort(stopped());
  }
}

/** Gives up when the signal does, even on a model that ignores it. */
function unlessAborted<Result>(signal: AbortSignal, work: () => Promise<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    const giveUp = () => reject(signal.reason instanceof CampaignError ? signal.reason : stopped());
    if (signal.aborted) return giveUp();
    signal.addEventListener("abort", giveUp);
    work()
      .then(resolve, reject)
      .finally(() => signal.removeEventListener("abort", giveUp));
  });
}

const stopped = () =>
  new CampaignError("model_failed", "The turn was stopped, and the campaign is unchanged.");
