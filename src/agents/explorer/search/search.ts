import type { Game } from "../../../game/index.js";
import { KnownActions } from "../actions/known-actions.js";
import { ExpansionLog } from "../novelty/expansion-log.js";
import { Navigator } from "../paths/navigator.js";
import { Trimmer } from "../paths/trimmer.js";
import { bring } from "../strategies/bring.js";
import { collect } from "../strategies/collect.js";
import { deliver } from "../strategies/deliver.js";
import { expandNovel } from "../strategies/expand-novel.js";
import { Expander } from "../strategies/expander.js";
import { patrol } from "../strategies/patrol.js";
import { RulePlanner } from "../strategies/planner.js";
import { rebuild } from "../strategies/rebuild.js";
import { Rollout } from "../strategies/rollout.js";
import { splice } from "../strategies/splice.js";
import { sweep } from "../strategies/sweep.js";
import { LEAST_WORK, SPLICE_CHANCE } from "../tuning.js";
import type { SearchContext } from "./context.js";
import { Cursor, type Limits } from "./cursor.js";
import { SearchDice } from "./dice.js";
import { Restarts } from "./restarts.js";
import { Schedule, type StrategyName } from "./schedule.js";

/** Returns to an archived state and explores from it, again and again. */
export class Search implements SearchContext {
  readonly dice: SearchDice;
  readonly cursor: Cursor;
  readonly trimmer: Trimmer;
  readonly knownActions: KnownActions;
  readonly log: ExpansionLog;
  readonly expander: Expander;
  readonly #planner = new RulePlanner(this);
  readonly restarts: Restarts;
  readonly #schedule = new Schedule();
  #awardsKnown = 0;
  readonly #strategies: Record<StrategyName, () => void> = {
    rollout: () => this.#wander(),
    novel: () => expandNovel(this),
    sweep: () => sweep(this),
    bring: () => bring(this),
    deliver: () => deliver(this),
    patrol: () => patrol(this),
    plan: () => this.#planner.run(),
    collect: () => this.#collect(),
    rebuild: () => rebuild(this),
  };

  constructor(game: Game, seed: number, limits: Limits) {
    this.dice = new SearchDice(seed);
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
      cursor.coverage.score = Math.max(cursor.coverage.score, frontier.score);
      cursor.jumpTo(frontier);
      this.expander.expand();
    } else if (this.trimmer.sideFinds.length > 0) this.#wander();
    else this.#takeTurn();
  }

  #takeTurn() {
    const { cursor } = this;
    const { work, discoveries, findings } = cursor;
    const { best } = findings;
    const texts = findings.texts.length;
    const name = this.#schedule.next;
    this.#strategies[name]();
    const done = cursor.work - work;
    const idle = Math.max(0, LEAST_WORK - done);
    this.#schedule.charge(name, done + idle);
    if (cursor.focus !== cursor.whole) this.restarts.idleWork += idle;
    const hasFound = cursor.discoveries > discoveries || findings.best.score > best.score;
    const seeksPoints = name === "collect" || name === "rebuild";
    if (hasFound || (!seeksPoints && findings.texts.length > texts)) this.#schedule.revive(name);
    if (cursor.awardCount > this.#awardsKnown) this.#schedule.revive("collect", "rebuild", "deliver");
    this.#awardsKnown = cursor.awardCount;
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
