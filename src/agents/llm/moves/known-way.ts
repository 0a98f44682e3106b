import { plural } from "../../../text/plural.js";
import type { Arrival } from "../../../world/map/index.js";
import type { WayStep } from "./way.js";

/** A known way being played again. Like a `Journey`, it stops at the first surprise. */
export class KnownWay {
  outcome: { readonly arrived: boolean; readonly message: string } | null = null;
  #played = 0;

  constructor(private readonly way: readonly WayStep[]) {}

  next(): string | null {
    return this.outcome ? null : this.way[this.#played].command;
  }

  observe({ room, done, score }: Arrival & { score: number }): void {
    const expected = this.way[this.#played++];
    if (done || (room?.id ?? null) !== expected.room || score < expected.score) {
      const rest = this.way.slice(this.#played).map(({ command }) => command);
      const unplayed = rest.length > 0 ? ` It went on: ${rest.join("; ")}.` : "";
      this.outcome = {
        arrived: false,
        message: `The replay stopped, since this move went otherwise before.${unplayed}`,
      };
    } else if (this.#played === this.way.length) {
      this.outcome = { arrived: true, message: `Replayed ${plural(this.#played, "move")}.` };
    }
  }
}
