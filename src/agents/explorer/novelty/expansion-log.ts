import type { State } from "../archive/state.js";
import type { Cursor } from "../search/cursor.js";
import { CREDIT_IN_THE_DARK, NOVELTY_BAR, PROBES_PER_MOVE } from "../tuning.js";

/** Finding the valid actions costs as much as hundreds of moves, so it is done only in states unlike those before. */
export class ExpansionLog {
  count = 0;
  /** Hears of each state that is expanded. */
  onExpansion?: (state: State, credit: number) => void;
  #probes = 0;

  constructor(private readonly cursor: Cursor) {}

  /** A state in a place that has never been expanded. Such places come before all else. */
  get frontier(): State | undefined {
    const { places, archive, coverage } = this.cursor;
    for (const place of places.all) {
      const best = !coverage.has(place) && archive.bestIn(place);
      if (best) return best;
    }
    return undefined;
  }

  isDue(): boolean {
    const { here, work, coverage } = this.cursor;
    if (!coverage.has(here.state.place)) return true;
    const debt = this.#probes - PROBES_PER_MOVE * (work - this.#probes);
    const doublings = (debt * this.count) / (this.#probes * NOVELTY_BAR.expansionsPerDoubling);
    const bar = Math.min(NOVELTY_BAR.highest, NOVELTY_BAR.usual * 2 ** doublings);
    return coverage.noveltyOf(here) > bar && !this.frontier;
  }

  /** Notes an expansion of the present state, which took so many probes. */
  record(cost: number, isDark: boolean): void {
    const { here, coverage, whole } = this.cursor;
    this.#probes += cost;
    this.count++;
    const credit = isDark ? CREDIT_IN_THE_DARK : 1;
    coverage.add(here, credit);
    this.onExpansion?.(here.state, credit);
    if (coverage !== whole.coverage) whole.coverage.add(here, credit);
  }
}
