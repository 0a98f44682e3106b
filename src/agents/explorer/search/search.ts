import type { Game } from "../../../game/index.js";
import { KnownActions } from "../actions/known-actions.js";
import { ExpansionLog } from "../novelty/expansion-log.js";
import { Navigator } from "../paths/navigator.js";
import { Trimmer } from "../paths/trimmer.js";
import { bring } from "../strategies/bring.js";
import { collect, rebuild } from "../strategies/collect.js";
import { Expander } from "../strategies/expander.js";
import { patrol } from "../strategies/patrol.js";
import { Planner } from "../strategies/planner.js";
import { Rollout } from "../strategies/rollout.js";
import { splice } from "../strategies/splice.js";
import { sweep } from "../strategies/sweep.js";
import { LEAST_WORK, SPLICE_CHANCE, STRATEGY_SHARE } from "../tuning.js";
import type { Context } from "./context.js";
import { Cursor, type Limits } from "./cursor.js";
import { Dice } from "./dice.js";
import { Restarts } from "./restarts.js";

type Strategy = keyof typeof STRATEGY_SHARE;

/** Returns to an archived state and explores from it, again and again. */
export class Search implements Context {
  readonly dice: Dice;
  readonly cursor: Cursor;
  readonly trimmer: Trimmer;
  readonly knownActions: KnownActions;
  readonly log: ExpansionLog;
  readonly expander: Expander;
  readonly #planner = new Planner(this);
  readonly restarts: Restarts;
  /** The work that each strategy is owed. It earns its share of all the work that they do. */
  readonly #credit = new Map<Strategy, number>();

  constructor(game: Game, seed: number, limits: Limits) {
    this.dice = new Dice(seed);
    this.cursor = new Cursor(game, this.dice, limits);
    this.trimmer = new Trimmer(this);
    this.knownActions = new KnownActions(this.cursor);
    this.log = new ExpansionLog(this.cursor);
    this.expander = new Expander(this);
    this.restarts = new Restarts(this.cursor, this.dice);
  }

  /** Whether a limit is reached, the game is won with every point, or it offers no move at all. */
  get isOver(): boolean {
    return this.cursor.isOver() || (this.log.count > 0 && this.cursor.moves === 0);
  }

  advance(): void {
    const { cursor, restarts } = this;
    if (restarts.hasStalled) restarts.move();
    const { frontier } = this.log;
    if (frontier) {
      cursor.jumpTo(frontier);
      this.expander.expand();
    } else if (this.trimmer.sideFinds.length > 0) this.#wander();
    else this.#takeTurn();
  }

  #takeTurn() {
    const shares = STRATEGY_SHARE;
    const names = (Object.keys(shares) as Strategy[]).filter((name) => shares[name] > 0);
    const creditOf = (name: Strategy) => this.#credit.get(name) ?? 0;
    const next = names.reduce((a, b) => (creditOf(b) > creditOf(a) ? b : a));
    const before = this.cursor.work;
    ({
      rollout: () => this.#wander(),
      collect: () => this.#collect(),
      plan: () => this.#planner.run(),
      sweep,
      rebuild,
      bring,
      patrol,
    })[next](this);
    const work = Math.max(LEAST_WORK, this.cursor.work - before);
    const total = names.reduce((sum, name) => sum + shares[name], 0);
    for (const name of names)
      this.#credit.set(name, creditOf(name) + work * (shares[name] / total - Number(name === next)));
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
      splice(this, new Navigator(this), state.path);
    } else {
      cursor.jumpTo(state);
      if (isBehind && target.isPaired && dice.chance(SPLICE_CHANCE.catchUp))
        splice(this, new Navigator(this, target), leader.path);
    }
    new Rollout(this, target).run();
  }
}
