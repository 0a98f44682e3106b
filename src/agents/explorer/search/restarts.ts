import { commandsOf, type State } from "../archive/state.js";
import { Coverage } from "../novelty/coverage.js";
import { FAVOUR, NEXT_FOCUS, PATIENCE } from "../tuning.js";
import type { Cursor } from "./cursor.js";
import type { Dice } from "./dice.js";

type Kind = keyof typeof NEXT_FOCUS;

/**
 * Moves the search's focus when it stalls. Novelty wears out: once some branch has carried the key to each room, the
 * best branch is not searched with it, although only there is the door uncovered. To `deepen` is to restart from
 * the best state with everything novel again. To `rebuild` is to restart from earlier on its path, and earn its
 * points anew with all that has been learned since, which gets out of a dead end.
 */
export class Restarts {
  kind: Kind = "whole";
  #progress = { work: 0, discoveries: 0, score: -Infinity };
  readonly #deepened = new WeakSet<State>();

  constructor(
    private readonly cursor: Cursor,
    private readonly dice: Dice,
  ) {}

  /** Whether the focus has gone too long without progress. */
  get hasStalled(): boolean {
    const { work, discoveries, archive } = this.cursor;
    const { score } = archive.leader;
    if (discoveries > this.#progress.discoveries || score > this.#progress.score)
      this.#progress = { work, discoveries, score };
    const patience = Math.min(PATIENCE.most, Math.max(PATIENCE.least, PATIENCE.share * work));
    return work - this.#progress.work >= patience;
  }

  /** A favoured state that has not had a restart yet. */
  get #waiting() {
    return this.cursor.findings.favoured.findLast((state) => !this.#deepened.has(state));
  }

  #deepen(root: State) {
    this.#deepened.add(root);
    this.cursor.jumpTo(root);
    this.cursor.restart(new Coverage());
    this.#begin("deepen");
  }

  move(): void {
    const { cursor, dice } = this;
    const rebuilt = this.kind === "rebuild" ? cursor.archive.leader : null;
    cursor.focus = cursor.whole;
    const { leader } = cursor.archive;
    const kind = dice.weighted(Object.keys(NEXT_FOCUS) as Kind[], (kind) => NEXT_FOCUS[kind]);
    const { favoured } = cursor.findings;
    if (this.#waiting) this.#deepen(this.#waiting);
    else if (kind === "rebuild") this.#rebuild(leader);
    else if (kind !== "deepen") this.#begin("whole");
    else if (!this.#deepened.has(leader)) this.#deepen(leader);
    else if (favoured.length > 0 && dice.chance(FAVOUR)) this.#deepen(dice.pick(favoured));
    else this.#deepen(rebuilt ?? cursor.archive.choose().state);
  }

  #rebuild(leader: State) {
    const { cursor, dice } = this;
    cursor.jumpTo(cursor.origin);
    const kept = Math.floor(leader.length * Math.max(0, 1.3 * dice.fraction() - 0.3));
    commandsOf(leader.path)
      .slice(0, kept)
      .every((command) => cursor.send(command));
    cursor.restart(cursor.whole.coverage);
    this.#begin("rebuild");
  }

  #begin(kind: Kind) {
    this.kind = kind;
    this.#progress.score = -Infinity;
  }
}
