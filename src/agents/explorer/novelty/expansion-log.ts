import type { State } from "../archive/state.js";
import type { Cursor } from "../search/cursor.js";
import { CREDIT_IN_THE_DARK, NOVELTY_BAR } from "../tuning.js";

/** Finding the valid actions costs as much as hundreds of moves, so it is done only in states unlike those before. */
export class ExpansionLog {
  count = 0;
  /** Hears of each state that is expanded. */
  onExpansion?: (state: State, credit: number) => void;
  /** How far the expansions of novel states are over their share of the work, in expansions. */
  #debt = 0;
  #probes = 0;
  #settledAt = 0;

  constructor(private readonly cursor: Cursor) {}

  /** A state with a new best score, or in a place that has never been expanded. These come before all else. */
  get frontier(): State | undefined {
    const { places, archive, coverage } = this.cursor;
    if (archive.leader.score > coverage.score) return archive.leader;
    for (const place of places.all) {
      const best = !coverage.has(place) && archive.bestIn(place);
      if (best) return best;
    }
    return undefined;
  }

  /** Whether the present state is novel enough to be expanded. If so, the caller is taken to do that. */
  claim(): boolean {
    const { here, work, coverage, features } = this.cursor;
    const { place } = here.state;
    if (!coverage.has(place)) return true;
    // Otherwise "put all" earns for a new thing, and the search never learns which.
    const isNewHere = (thing: number) => coverage.count(place, features.holding(thing)) === 0;
    if (place.isMarket && here.carried.some(isNewHere)) return true;
    const { usual, highest, share, expansionsPerDoubling } = NOVELTY_BAR;
    const earned = (share * (work - this.#settledAt) * this.count) / Math.max(1, this.#probes);
    this.#debt = Math.max(-2 * expansionsPerDoubling, this.#debt - earned);
    this.#settledAt = work;
    const bar = Math.min(highest, usual * 2 ** (this.#debt / expansionsPerDoubling));
    if (coverage.noveltyOf(here) <= bar || this.frontier) return false;
    this.#debt++;
    return true;
  }

  /** Notes an expansion of the present state, which took so many probes. */
  record(cost: number, isDark: boolean): void {
    const { here, coverage, whole } = this.cursor;
    this.#probes += cost;
    this.count++;
    const credit = isDark ? CREDIT_IN_THE_DARK : 1;
    coverage.add(here, credit);
    if (coverage !== whole.coverage) whole.coverage.add(here, credit);
    this.onExpansion?.(here.state, credit);
  }
}
