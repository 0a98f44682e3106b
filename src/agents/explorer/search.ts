import type { Game } from "../../game/index.js";
import { Dice } from "./dice.js";
import { Rollout } from "./rollout.js";
import { Surveyor } from "./surveyor.js";
import { Tidier } from "./tidier.js";
import { Walker } from "./walker.js";

/** Returns to an archived position and explores from it, again and again. It never reads the clock. */
export class Search {
  readonly walker: Walker;
  readonly surveyor: Surveyor;
  readonly tidier: Tidier;
  readonly #dice: Dice;

  constructor(game: Game, seed: number, capacity: number) {
    this.#dice = new Dice(seed);
    this.walker = new Walker(game, this.#dice, capacity);
    this.tidier = new Tidier(this.walker);
    this.surveyor = new Surveyor(this.walker, this.tidier);
  }

  /** Whether the game has been won with every point. */
  get isSolved(): boolean {
    const { findings, game } = this.walker;
    return findings.best.snapshot.turn.won && findings.best.score >= (game.maxScore ?? -Infinity);
  }

  /** Whether the game offers no move at all. */
  get isExhausted(): boolean {
    return this.surveyor.count > 0 && this.walker.moves === 0;
  }

  advance(isOver: () => boolean): void {
    const { walker } = this;
    const { position, mission } = walker.archive.choose();
 walker.jumpTo(position);
    new Rollout(walker, this.surveyor, this.tidier, this.#dice, mission).run(isOver);
  }
}
