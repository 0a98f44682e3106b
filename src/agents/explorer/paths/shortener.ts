import type { Game, Snapshot } from "../../../game/index.js";
import { tryStep } from "../../../world/index.js";
import { CUTS_PER_COMMAND, LONGEST_CUT, MOST_RETRIES_AFTER_CUT } from "../tuning.js";

/** Takes the place of a command that is needed only for the turn that it lets pass. */
export const HARMLESS = "look";

export interface Goal {
  /** Asked of the game after the last command. */
  isReached(): boolean;
  /** How far the game has come. A stretch in which this rises is not worth trying to cut. */
  progress(): number;
  /** Asked before every command. */
  mayStep(): boolean;
}

/** A command, with the room and the progress before it. */
interface Leg {
  readonly command: string;
  readonly room: number;
  readonly progress: number;
}

/** Cuts commands out of a path for as long as the rest still reaches a goal. */
export class Shortener {
  /** The shortest path so far. */
  commands: string[];
  #legs: Leg[] = [];
  /** The state before each leg. Cuts go from the end to the start, so those still needed stay true. */
  #states: Snapshot[] = [];

  constructor(
    private readonly game: Game,
    private readonly start: Snapshot,
    commands: string[],
    private readonly goal: Goal,
  ) {
    this.commands = commands;
  }

  /** Tries whole fruitless round trips, then single commands. It yields after every attempt, so the caller can stop. */
  *cuts(): Generator<void> {
    if (!this.#record()) return;
    const { length } = this.#legs;
    for (let end = length - 1; end > 0; end--) {
      const at = this.#legs.findIndex((_, at) => at < end - 1 && this.#isIdle(at, end));
      if (at < 0) continue;
      end = this.#cut(at, end) ? at + 1 : end - Math.floor((end - at) / 4);
      yield;
    }
    if (this.#legs.length < length && !this.#record()) return;
    for (let at = this.#legs.length - 2; at >= 0; at--) {
      if (!this.#endsOfCutsFrom(at).some((end) => this.#cut(at, end))) this.#defuse(at);
      yield;
    }
  }

  /** One cut can make another possible, so this goes over the path until it stays as it is. */
  *allCuts(): Generator<void> {
    for (let length = Infinity; this.commands.length < length; yield* this.cuts())
      length = this.commands.length;
  }

  #record() {
    this.game.restore(this.start);
    this.#legs = [];
    this.#states = [];
    return this.commands.every((command) => {
      this.#states.push(this.game.snapshot());
      this.#legs.push({ command, room: this.#room, progress: this.goal.progress() });
      return this.#play(command);
    });
  }

  #isIdle(at: number, end: number) {
    const from = this.#legs[at];
    const to = this.#legs[end];
    return end - at <= LONGEST_CUT && from.room === to.room && from.progress >= to.progress;
  }

  /** After one command, after two, and on each return to the room. */
  #endsOfCutsFrom(at: number) {
    const legs = this.#legs;
    const ends: number[] = [];
    for (let end = at + 1; end < legs.length && ends.length < CUTS_PER_COMMAND; end++) {
      if (this.#isIdle(at, end) && (end <= at + 2 || legs[end - 1].room !== legs[at].room)) ends.push(end);
    }
    return ends;
  }

  #cut(at: number, end: number) {
    return this.#replace(at, this.#legs.slice(end), this.#legs.length - 1);
  }

  #defuse(at: number) {
    const [leg, ...rest] = this.#legs.slice(at);
    if (this.#isIdle(at, at + 1) && leg.command !== "wait" && leg.command !== HARMLESS)
      this.#replace(at, [{ ...leg, command: HARMLESS }, ...rest], this.#legs.length);
  }

  #replace(at: number, legs: Leg[], longest: number) {
    this.game.restore(this.#states[at]);
    const rest = this.#follow(legs);
    if (!rest || at + rest.length > longest) return false;
    this.#legs = [...this.#legs.slice(0, at), ...rest];
    this.commands = this.#legs.map(({ command }) => command);
    return true;
  }

  /** The legs that were played, if they reached the goal. It gives up as soon as it is off the track. */
  #follow(legs: Leg[]): Leg[] | null {
    const { game, goal } = this;
    const played: Leg[] = [];
    for (const [index, leg] of legs.entries()) {
      const next = legs.at(index + 1);
      const last = played.at(-1);
      const mayRepeat = last?.room === leg.room && next?.room !== leg.room;
      const isGain = next !== undefined && next.progress > leg.progress;
      // With the drop cut out, the take that made up for it has nothing left to do.
      if (isGain && next.room === leg.room && this.#isNeedless(leg, next)) continue;
      for (let repeats = 0; ; repeats++) {
        const before = mayRepeat ? game.snapshot() : null;
        const progress = goal.progress();
        if (!this.#play(leg.command)) return null;
        const hasMissed = isGain && goal.progress() <= progress && progress < next.progress;
        if (next ? this.#room === next.room && !game.done && !hasMissed : goal.isReached()) break;
        if (!before || !last || repeats === MOST_RETRIES_AFTER_CUT) return null;
        game.restore(before);
        if (!this.#play(last.command) || game.done || this.#room !== leg.room) return null;
        played.push(last);
      }
      played.push(leg);
    }
    return played;
  }

  #isNeedless(leg: Leg, next: Leg) {
    const { game, goal } = this;
    const progress = goal.progress();
    if (progress < next.progress) return false;
    const before = game.snapshot();
    const isFruitless = this.#play(leg.command) && goal.progress() <= progress;
    game.restore(before);
    return isFruitless;
  }

  get #room() {
    return this.game.roomId ?? 0;
  }

  #play(command: string) {
    return this.goal.mayStep() && tryStep(this.game, command) !== null;
  }
}
