import type { SearchPlace } from "../archive/graph.js";
import { MOST_OBSTACLES, STOCK_REFUSAL } from "../tuning.js";
import type { Wording } from "./wording.js";

/** A command that the game refuses in words of their own, as it does at a locked door or a dry pump. */
export interface Obstacle {
  readonly command: string;
  readonly reply: string;
  /** The carried things that it names. */
  readonly needs: number[];
  readonly isExit: boolean;
  /** Whether it has been tried with those things put down. */
  isTriedOnTheGround?: boolean;
}

const ONLY_LOOKS = /^(examine|x|look|read|search|inventory|take all|listen|smell)\b/;

/** Keeps the refusals that are not stock replies. They show where a change elsewhere may matter. */
export class Obstacles {
  /** By a refusal's gist: how many commands, in all places, have met with it. */
  readonly #counts = new Map<number, number>();
  /** By place, then by gist, or by the command for an exit. */
  readonly #byPlace = new Map<SearchPlace, Map<number | string, Obstacle & { gist: number }>>();

  constructor(
    private readonly wording: Wording,
    private readonly directions: readonly string[],
  ) {}

  /** Call it once for a command in a place, and again if it meets with a new refusal. */
  note(place: SearchPlace, command: string, text: string, needsOf: () => number[]): void {
    if (ONLY_LOOKS.test(command)) return;
    const reply = firstLine(text);
    const gist = this.wording.gistOf(reply);
    const count = (this.#counts.get(gist) ?? 0) + 1;
    this.#counts.set(gist, count);
    if (count >= STOCK_REFUSAL) return;
    const isExit = this.directions.includes(command);
    const obstacles = this.#byPlace.get(place) ?? new Map();
    this.#byPlace.set(place, obstacles);
    const key = isExit ? command : gist;
    if (!obstacles.has(key) && (isExit || count === 1 || obstacles.size < MOST_OBSTACLES))
      obstacles.set(key, { command, reply, gist, isExit, needs: needsOf() });
  }

  /** Those that have never been overcome. */
  in(place: SearchPlace): Obstacle[] {
    const obstacles = this.#byPlace.get(place) ?? new Map();
    for (const [key, { command, gist, isExit }] of obstacles) {
      const action = place.actions.get(command);
      const isOvercome = isExit ? action?.to : action && action.merit > 0;
      if (isOvercome || (this.#counts.get(gist) ?? 0) >= STOCK_REFUSAL) obstacles.delete(key);
    }
    return [...obstacles.values()];
  }

  isRefusal(text: string): boolean {
    return this.#counts.has(this.wording.gistOf(firstLine(text)));
  }
}

/** Later lines are often about something else, such as a passer-by. */
const firstLine = (text: string) => /^\s*(?:\(.*\)\s*)?(.*)/.exec(text)?.[1] ?? "";
