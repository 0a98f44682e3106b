import type { Standing } from "./position.js";
import type { Trait } from "./trait.js";

/** Learns when an action succeeds: what all its successes had in common, and how it fares with that and without. */
export class Odds {
  #common: Trait[] | null = null;
  #hits = 0;
  #missesWith = 0;
  #missesWithout = 0;

  in(standing: Standing): number {
    if (this.#missesWithout > 0 && !this.#isReady(standing)) return 0.5 / (1 + this.#missesWithout);
    return (this.#hits + 1) / (this.#hits + this.#missesWith + 1);
  }

  observe(standing: Standing, isHit: boolean): void {
    const isReady = this.#isReady(standing);
    if (!isHit) {
      if (isReady) this.#missesWith++;
      else this.#missesWithout++;
      return;
    }
    this.#hits++;
    this.#common ??= standing.traits.filter(({ isPaired }) => isPaired);
    if (isReady) return;
    this.#common = this.#common.filter((trait) => standing.has(trait));
    this.#missesWithout >>= 1;
  }

  #isReady(standing: Standing) {
    return this.#common?.every((trait) => standing.has(trait)) ?? true;
  }
}
