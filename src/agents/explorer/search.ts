import type { Game } from "../../game/index.js";
import { Dice } from "./dice.js";
import { Outing } from "./outing.js";
import { Surveyor } from "./surveyor.js";
import { Tidier } from "./tidier.js";
import { type Limits, Walker } from "./walker.js";

/** Returns to an archived position and explores from it, again and again. */
export class Search {
  readonly dice: Dice;
  readonly walker: Walker;
  readonly tidier: Tidier;
  readonly surveyor: Surveyor;

  constructor(game: Game, seed: number, limits: Limits) {
    this.dice = new Dice(seed);
    this.walker = new Walker(game, this.dice, limits);
    this.tidier = new Tidier(this.walker);
    this.surveyor = new Surveyor(this.walker, this.tidier);
  }

  /** Whether a limit is reached, the game is won with every point, or it offers no move at all. */
  get isOver(): boolean {
    return this.walker.isOver() || (this.surveyor.count > 0 && this.walker.moves === 0);
  }

  advance(): void {
    const { position, mission } = this.walker.archive.choose();
    this.walker.jumpTo(position);
    new Outing(this, mission).run();
  }
}
