import { once } from "node:events";
import { ModelError, type ModelReply, type ModelRequest } from "../../../models/index.js";
import type { WatchUpdate } from "../schemas.js";

/** The agent's move was given up, as it is when a person moves first. */
export class MoveDropped extends Error {}

interface Keeper {
  /** Whether the agent should wait where it is. */
  isHeld(): boolean;
  show(update: WatchUpdate): void;
  /** The model cannot be reached, and its retries have run out. */
  onFailure(error: ModelError): void;
}

/**
 * Lets orders reach the middle of an agent's move, which could keep them waiting for minutes. A move is held, and not
 * thrown away, so that a pause costs neither a search nor the replies that were paid for.
 */
export class MoveGate {
  #orders = new AbortController();
  #isDropped = false;

  constructor(private readonly keeper: Keeper) {}

  /** Aborts when the next order comes. */
  get nextOrder(): AbortSignal {
    return this.#orders.signal;
  }

  hearOrder(): void {
    const heard = this.#orders;
    this.#orders = new AbortController();
    heard.abort();
  }

  beginMove(): void {
    this.#isDropped = false;
  }

  dropMove(): void {
    this.#isDropped = true;
  }

  /** A move awaits this as it goes. */
  async pass(): Promise<void> {
    while (!this.#isDropped && this.keeper.isHeld()) await once(this.nextOrder, "abort");
    if (this.#isDropped) throw new MoveDropped();
  }

  /** Makes a call that any order cancels. It is made again when the move goes on. */
  async call(request: ModelRequest, send: (request: ModelRequest) => Promise<ModelReply>, model: string) {
    const { show, onFailure } = this.keeper;
    const onAttempt: ModelRequest["onAttempt"] = ({ number, most, waitMs, failure }) =>
      show({
        call: { model, attempt: number, mostAttempts: most, startsAt: Date.now() + waitMs },
        ...(failure && { error: failure }),
      });
    for (;;) {
      await this.pass();
      const order = this.nextOrder;
      const signal = request.signal ? AbortSignal.any([order, request.signal]) : order;
      try {
        const reply = await send({ ...request, signal, onAttempt });
        show({ error: null });
        return reply;
      } catch (error) {
        if (order.aborted && !request.signal?.aborted) continue;
        if (!(error instanceof ModelError && (error.kind === "setup" || error.kind === "unavailable")))
          throw error;
        onFailure(error);
      } finally {
        show({ call: null });
      }
    }
  }
}
