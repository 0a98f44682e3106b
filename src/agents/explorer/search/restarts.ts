import type { State } from "../archive/state.js";
import { FAVOUR, FRESH_START, PATIENCE, RESTART } from "../tuning.js";
import type { Cursor } from "./cursor.js";
import type { SearchDice } from "./dice.js";

/**
 * Moves the search's focus when it stalls. Novelty wears out: once some branch has carried the key to each room, the
 * best branch is not searched with it, although only there is the door uncovered. A restart goes on from one state
 * alone, with everything novel again.
 */
export class Restarts {
  #progress = { work: 0, discoveries: 0, score: -Infinity };
  /** What turns that found nothing to do have been charged. In a dead end they are all there is. */
  idleWork = 0;
  readonly #roots = new WeakSet<State>();

  constructor(
    private readonly cursor: Cursor,
    private readonly dice: SearchDice,
  ) {}

  /** Whether the focus has gone too long without a discovery or a better score. */
  get hasStalled(): boolean {
    const { discoveries, archive } = this.cursor;
    const work = this.cursor.work + this.idleWork;
    const { score } = archive.leader;
    if (discoveries > this.#progress.discoveries || score > this.#progress.score)
      this.#progress = { work, discoveries, score };
    const patience = Math.min(PATIENCE.most, Math.max(PATIENCE.least, PATIENCE.share * work));
    return work - this.#progress.work >= patience;
  }

  move(): void {
    const { cursor, dice } = this;
    const wasWhole = cursor.focus === cursor.whole;
    cursor.focus = cursor.whole;
    this.#progress.score = -Infinity;
    const advised = cursor.findings.favoured.findLast((state) => !this.#roots.has(state));
    if (!advised && !(wasWhole && dice.chance(RESTART))) return;
    const { leader } = cursor.archive;
    const first = advised ?? (this.#roots.has(leader) ? null : leader);
    const isFresh = !first && dice.chance(FRESH_START.chance);
    const root = first ?? (isFresh ? this.#earlyOn(leader) : this.#chooseRoot());
    this.#roots.add(root);
    cursor.restart(root, isFresh);
  }

  /** The states with the most points are worn: the lamp is low and the tools are scattered. Early ones are not. */
  #earlyOn({ path, length }: State) {
    const { cursor, dice } = this;
    cursor.retrace(path, Math.floor(length * FRESH_START.kept * dice.fraction() ** 2));
    return cursor.here.state;
  }

  #chooseRoot() {
    const { cursor, dice } = this;
    const { archive, findings } = cursor;
    return findings.favoured.length > 0 && dice.chance(FAVOUR)
      ? dice.pick(findings.favoured)
      : archive.choose().state;
  }
}
