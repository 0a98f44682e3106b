import type { Game, Snapshot } from "../../game/index.js";
import { tryStep } from "../../world/state/try-step.js";

const LONGEST_CUT = 40;
/** A cut changes the story's dice, so a blow that opened the way may have to be struck again. */
const MOST_REPEATS = 3;

/** A command, and the room that it is meant for. */
interface Leg {
  readonly command: string;
  readonly room: number;
}

export interface Goal {
  /** Asked of the game after the last command. */
  isReached(): boolean;
  /** Asked before every command. */
  mayStep(): boolean;
}

/** Cuts commands out of a path for as long as the rest still reaches a goal. */
export class Shortener {
  legs: Leg[] = [];
  
  /** The state before each leg. Cuts go from the end to the start, so those still needed stay true. */
  readonly #states: Snapshot[] = [];

  constructor(
    private readonly game: Game,
    start: Snapshot,
    commands: string[],
    private readonly goal: Goal,
  ) {
    game.restore(start);
    for (const command of commands) {
      this.#states.push(game.snapshot());
      this.legs.push({ command, room: this.#room });
      this.#play(command);
    }
  }

  get commands(): string[] {
    return this.legs.map(({ command }) => command);
  }

  /** Tries to cut each command and each round trip. It yields after every attempt, so that the caller can stop. */
  *cuts(): Generator<void> {
    for (let at = this.legs.length - 2; at >= 0; at--) {
      const { legs } = this;
      const ends: number[] = [];
      for (let end = at + 1; end < Math.min(legs.length, at + LONGEST_CUT); end++) {
        const isBack = legs[end].room === legs[at].room;
        if (isBack && (end <= at + 2 || legs[end - 1].room !== legs[at].room)) ends.push(end);
      }
      for (const end of ends.slice(0, 4)) {
        const rest = this.#follow(this.#states[at], legs.slice(end));
        const isShorter = rest !== null && at + rest.length < legs.length;
        if (isShorter) this.legs = [...legs.slice(0, at), ...rest];
        yield;
        if (isShorter) break;
      }
    }
  }

  /** The legs that were played, if they reached the goal. */
  #follow(from: Snapshot, legs: Leg[]): Leg[] | null {
    const { game } = this;
    game.restore(from);
    const played: Leg[] = [];
    for (const [index, leg] of legs.entries()) {
      const nextRoom = legs[index + 1]?.room;
      const last = played.at(-1);
      for (let repeats = 0; ; repeats++) {
        const before = nextRoom !== leg.room && last?.room === leg.room ? game.snapshot() : null;
        if (game.done || !this.#play(leg.command)) return null;
        if (nextRoom === undefined ? this.goal.isReached() : this.#room === nextRoom) break;
        if (!before || !last || repeats === MOST_REPEATS) return null;
        game.restore(before);
        if (!this.#play(last.command) || this.#room !== leg.room) return null;
        played.push(last);
      }
      played.push(leg);
    }
    return played;
  }

  get #room() {
    return this.game.location?.id ?? 0;
  }

  #play(command: string) {
    return this.goal.mayStep() && tryStep(this.game, command);
  }
}
