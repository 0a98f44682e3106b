import { EventEmitter, once } from "node:events";
import type { Control } from "./schemas.js";

/** A person's move has made the search pointless. */
export class SearchOvertaken extends Error {}

/** Lets an order reach a search, which would otherwise keep it waiting for up to minutes. */
export class SearchBrake {
  isHolding = false;
  #latest: Control["action"] | undefined;
  readonly #orders = new EventEmitter();

  hear({ action }: Control): void {
    this.#latest = action;
    this.#orders.emit("order");
  }

  /** A search awaits this as it goes. It settles at once unless the episode is paused. */
  async pass(onHold: () => void): Promise<void> {
    while (this.#latest === "pause") {
      this.isHolding = true;
      onHold();
      await once(this.#orders, "order");
    }
    this.isHolding = false;
    if (this.#latest === "play") throw new SearchOvertaken();
  }
}
