import type { Game } from "../../../game/index.js";
import { tryStep } from "../../../world/index.js";

const ASK = "score";

/**
 * Reads the points that have been earned. If merely asking for the score changes it, the number is the story's
 * scratch space, which other commands can fill with anything, and it is true only just after asking.
 */
export class Scorekeeper {
  /** What a path must end with for the game to show its true score. */
  readonly closing: string[] = [];

  constructor(private readonly game: Game) {
    if (!game.atMainPrompt || game.done) return;
    const isPaid = (command: string) => this.#after(command) !== (game.turn.score ?? 0);
    if (isPaid(ASK) && !isPaid("look")) this.closing.push(ASK);
  }

  read(): number {
    const { game } = this;
    if (this.closing.length === 0) return game.turn.score ?? 0;
    return game.atMainPrompt && !game.done ? this.#after(ASK) : game.won ? (game.turn.score ?? 0) : 0;
  }

  #after(command: string) {
    const { game } = this;
    const here = game.snapshot();
    tryStep(game, command);
    const { score } = game.turn;
    game.restore(here);
    return score ?? 0;
  }
}
