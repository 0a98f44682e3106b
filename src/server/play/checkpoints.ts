import type { Game, Snapshot } from "../../game/index.js";
import type { GameMap } from "../../world/map/index.js";

export interface Checkpoint {
  readonly turn: number;
  readonly snapshot: Snapshot;
  readonly map: GameMap;
}

const TURNS_APART = 50;
const KEPT = 4;

/** Recent states of a line of play, so that a rewind, which is seldom far, need not replay it from the start. */
export class Checkpoints {
  constructor(private kept: readonly Checkpoint[] = []) {}

  get latest(): Checkpoint | undefined {
    return this.kept.at(-1);
  }

  offer(turn: number, game: Game, map: GameMap): void {
    if (turn - (this.latest?.turn ?? 0) < TURNS_APART) return;
    this.kept = [...this.kept, { turn, snapshot: game.snapshot(), map: map.clone() }].slice(-KEPT);
  }

  upTo(turn: number): Checkpoints {
    return new Checkpoints(this.kept.filter((checkpoint) => checkpoint.turn <= turn));
  }
}
