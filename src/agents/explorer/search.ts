import type { Game } from "../../game/index.js";
import { collect } from "./collect.js";
import { Dice } from "./dice.js";
import { graft } from "./graft.js";
import { Outing } from "./outing.js";
import { Repertoire } from "./repertoire.js";
import { SurveyLog } from "./survey-log.js";
import { Surveyor } from "./surveyor.js";
import { Tidier } from "./tidier.js";
import { tour } from "./tour.js";
import { type Limits, Walker } from "./walker.js";

/** The shares of all the commands played that go on tours and on collecting points. */
const SHARE = { tours: 0.27, collecting: 0.1 };
/** What one that finds nothing to do is charged, or the search would try nothing else. */
const LEAST_WORK = 200;
/** The chances that a position with fewer points is first joined to the leader, in either order. */
const GRAFT = { ontoLeader: 0.25, catchUp: 0.25 };

/** Returns to an archived position and explores from it, again and again. */
export class Search {
  readonly dice: Dice;
  readonly walker: Walker;
  readonly tidier: Tidier;
  readonly repertoire: Repertoire;
  readonly log: SurveyLog;
  readonly surveyor: Surveyor;
  readonly #spent = { tours: 0, collecting: 0 };

  constructor(game: Game, seed: number, limits: Limits) {
    this.dice = new Dice(seed);
    this.walker = new Walker(game, this.dice, limits);
    this.tidier = new Tidier(this.walker);
    this.repertoire = new Repertoire(this.walker);
    this.log = new SurveyLog(this.walker);
    this.surveyor = new Surveyor(this);
  }

  /** Whether a limit is reached, the game is won with every point, or it offers no move at all. */
  get isOver(): boolean {
    return this.walker.isOver() || (this.log.count > 0 && this.walker.moves === 0);
  }

  advance(): void {
    const { walker, surveyor } = this;
    const { frontier } = this.log;
    if (frontier) {
      walker.jumpTo(frontier);
      surveyor.survey();
    } else if (this.tidier.strays.length > 0) this.#wander();
    else if (!this.#spendOn("collecting", () => this.#collect()) && !this.#spendOn("tours", () => tour(this)))
      this.#wander();
  }

  /** Whether the job had some of its share left. */
  #spendOn(job: keyof typeof SHARE, run: () => void) {
    const { work } = this.walker;
    if (this.#spent[job] >= SHARE[job] * work) return false;
    run();
    this.#spent[job] += Math.max(LEAST_WORK, this.walker.work - work);
    return true;
  }

  #collect() {
    const { walker, dice } = this;
    walker.jumpTo(dice.chance(0.3) ? walker.archive.leader : walker.archive.choose().position);
    collect(this);
  }

  #wander() {
    const { walker, dice } = this;
    const { leader } = walker.archive;
    const stray = this.tidier.strays.pop();
    const { position, mission } = stray
      ? { position: stray, mission: walker.traits.any }
      : walker.archive.choose();
    const isBehind = position.score < leader.score;
    if (stray || (isBehind && dice.chance(GRAFT.ontoLeader))) {
      walker.jumpTo(leader);
      graft(this, position);
    } else {
      walker.jumpTo(position);
      if (isBehind && mission.isPaired && dice.chance(GRAFT.catchUp)) graft(this, leader, mission);
    }
    new Outing(this, mission).run();
  }
}
