/** A state, by its features. */
interface Circumstances {
  readonly features: readonly Circumstance[];
  has(feature: Circumstance): boolean;
}

interface Circumstance {
  readonly isPaired: boolean;
}

/** Learns when an action succeeds: what all its successes had in common, and how it fares with that and without. */
export class Odds {
  #common: Circumstance[] | null = null;
  #hits = 0;
  #missesWith = 0;
  #missesWithout = 0;

  in(observation: Circumstances): number {
    if (this.#missesWithout > 0 && !this.#isReady(observation)) return 0.5 / (1 + this.#missesWithout);
    return (this.#hits + 1) / (this.#hits + this.#missesWith + 1);
  }

  observe(observation: Circumstances, isHit: boolean): void {
    const isReady = this.#isReady(observation);
    if (!isHit) {
      if (isReady) this.#missesWith++;
      else this.#missesWithout++;
      return;
    }
    this.#hits++;
    this.#common ??= observation.features.filter(({ isPaired }) => isPaired);
    if (isReady) return;
    this.#common = this.#common.filter((feature) => observation.has(feature));
    this.#missesWithout >>= 1;
  }

  #isReady(observation: Circumstances) {
    return this.#common?.every((feature) => observation.has(feature)) ?? true;
  }
}
