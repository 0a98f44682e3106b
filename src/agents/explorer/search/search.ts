import type { Game } from "../../../game/index.js";
import { KnownActions } from "../actions/known-actions.js";
import { ExpansionLog } from "../novelty/expansion-log.js";
import { Trimmer } from "../paths/trimmer.js";
import { collect } from "../strategies/collect.js";
import { Expander } from "../strategies/expander.js";
import { Rollout } from "../strategies/rollout.js";
import { splice } from "../strategies/splice.js";
import { sweep } from "../strategies/sweep.js";
import { LEAST_WORK, SPLICE_CHANCE, STRATEGY_SHARE } from "../tuning.js";
import { Cursor, type Limits } from "./cursor.js";
import { Dice } from "./dice.js";

/** Returns to an archived state and explores from it, again and again. */
export class Search {
  readonly dice: Dice;
  readonly cursor: Cursor;
  readonly trimmer: Trimmer;
  readonly knownActions: KnownActions;
  readonly log: ExpansionLog;
  readonly expander: Expander;
  readonly #spent = { sweeps: 0, collecting: 0 };

  constructor(game: Game, seed: number, limits: Limits) {
    this.dice = new Dice(seed);
    this.cursor = new Cursor(game, this.dice, limits);
    this.trimmer = new Trimmer(this.cursor);
    this.knownActions = new KnownActions(this.cursor);
    this.log = new ExpansionLog(this.cursor);
    this.expander = new Expander(this);
  }

  /** Whether a limit is reached, the game is won with every point, or it offers no move at all. */
  get isOver(): boolean {
    return this.cursor.isOver() || (this.log.count > 0 && this.cursor.moves === 0);
  }

  advance(): void {
    const { cursor, expander } = this;
    const { frontier } = this.log;
    if (frontier) {
      cursor.jumpTo(frontier);
      expander.expand();
    } else if (this.trimmer.sideFinds.length > 0) this.#wander();
    else if (
      !this.#spendOn("collecting", () => this.#collect()) &&
      !this.#spendOn("sweeps", () => sweep(this))
    )
      this.#wander();
  }

  /** Whether the job had some of its share left. */
  #spendOn(job: keyof typeof STRATEGY_SHARE, run: () => void) {
    const { work } = this.cursor;
    if (this.#spent[job] >= STRATEGY_SHARE[job] * work) return false;
    run();
    this.#spent[job] += Math.max(LEAST_WORK, this.cursor.work - work);
    return true;
  }

  #collect() {
    const { cursor, dice } = this;
    cursor.jumpTo(dice.chance(0.3) ? cursor.archive.leader : cursor.archive.choose().state);
    collect(this);
  }

  #wander() {
    const { cursor, dice } = this;
    const { leader } = cursor.archive;
    const sideFind = this.trimmer.sideFinds.pop();
    const { state, target } = sideFind
      ? { state: sideFind, target: cursor.features.any }
      : cursor.archive.choose();
    const isBehind = state.score < leader.score;
    if (sideFind || (isBehind && dice.chance(SPLICE_CHANCE.ontoLeader))) {
      cursor.jumpTo(leader);
      splice(this, state);
    } else {
      cursor.jumpTo(state);
      if (isBehind && target.isPaired && dice.chance(SPLICE_CHANCE.catchUp)) splice(this, leader, target);
    }
    new Rollout(this, target).run();
  }
}
