import type { State } from "../archive/state.js";
import { FAVOUR, PATIENCE, RESTART } from "../tuning.js";
import type { Cursor } from "./cursor.js";
import type { SearchDice } from "./dice.js";

/**
 * Moves the search's focus when it stalls. Novelty wears out: once some branch has carried the key to each room, the
 * best branch is not searched with it, although only there is the door uncovered. A restart goes on from one state
 * alone, with everything novel again.
 */
export class Restarts {
  #progress = { work: 0, discoveries: 0, score: -Infinity };
  readonly #roots = new WeakSet<State>();

  constructor(
    private readonly cursor: Cursor,
    private readonly dice: SearchDice,
  ) {}

  /** Whether the focus has gone too long without a discovery or a better score. */
  get hasStalled(): boolean {
    const { work, discoveries, archive } = this.cursor;
    const { score } = archive.leader;
    if (discoveries > this.#progress.discoveries || score > this.#progress.score)
      this.#progress = { work, discoveries, score };
    const patience = Math.min(PATIENCE.most, Math.max(PATIENCE.least, PATIENCE.share * work));
    return work - this.#progress.work >= patience;
  }

  move(): void {
    const { cursor } = this;
    const wasWhole = cursor.focus === cursor.whole;
    cursor.focus = cursor.whole;
    this.#progress.score = -Infinity;
    const advised = cursor.findings.favoured.findLast((state) => !this.#roots.has(state));
    const root = advised ?? (wasWhole && this.dice.chance(RESTART) ? this.#chooseRoot() : null);
    if (!root) return;
    this.#roots.add(root);
    cursor.restart(root);
  }

  #chooseRoot() {
    const { cursor, dice } = this;
    const { archive, findings } = cursor;
    if (!this.#roots.has(archive.leader)) return archive.leader;
    return findings.favoured.length > 0 && dice.chance(FAVOUR)
      ? dice.pick(findings.favoured)
      : archive.choose().state;
  }
}
