import type { Game, Snapshot } from "../../../game/index.js";
import type { Fact } from "../../state/fact.js";
import { worldHash } from "../../state/world-facts.js";

/** A valid action and what it leads to. */
export class Outcome {
  readonly text: string;
  readonly reward: number;
  readonly score: number | null;
  readonly done: boolean;
  readonly won: boolean;
  /** Restore it to have played the command. */
  readonly snapshot: Snapshot;
  readonly #game: Game;
  #hash: string | undefined;

  /** `game` has just played the command. */
  constructor(
    game: Game,
    readonly command: string,
    /** The facts that the command brings about, beyond those of a passing turn. */
    readonly changes: Fact[],
    /** Whether the player ends up in another room. */
    readonly moved: boolean,
  ) {
    ({ text: this.text, reward: this.reward, score: this.score, done: this.done, won: this.won } = game.turn);
    this.snapshot = game.snapshot();
    this.#game = game;
  }

  /** The `worldHash` afterwards. */
  get hash(): string {
    if (this.#hash === undefined) {
      const here = this.#game.snapshot();
      this.#game.restore(this.snapshot);
      this.#hash = worldHash(this.#game);
      this.#game.restore(here);
    }
    return this.#hash;
  }
}
