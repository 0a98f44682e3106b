import { directionOf } from "../../world/map/index.js";
import { excerpt, newestThatFit } from "./fit.js";

/** A command with its result. */
export interface Move {
  readonly command: string;
  readonly result: string;
}

export interface TriedMove extends Move {
  readonly times: number;
}

/** A room's number, or the text that `look` gives there. */
export type Place = number | string;

const KEPT_CHARS = 120;

/** "N" and "go north" are one command. */
export const commandKey = (command: string) => directionOf(command) ?? command.trim().toLowerCase();

/** Everything that has been tried in each place, once a command, with its latest result. */
export class PlaceHistory {
  readonly #places = new Map<Place, Map<string, TriedMove>>();

  record(place: Place | null, { command, result }: Move): void {
    if (place === null) return;
    const attempts = this.#places.get(place) ?? new Map<string, TriedMove>();
    const key = commandKey(command);
    const times = (attempts.get(key)?.times ?? 0) + 1;
    attempts.delete(key);
    this.#places.set(place, attempts.set(key, { command, result: excerpt(result, KEPT_CHARS), times }));
  }

  /** The newest attempts that fit in `room` characters, oldest first. */
  at(place: Place | null, room: number): TriedMove[] {
    const attempts = [...((place !== null && this.#places.get(place)?.values()) || [])];
    return attempts.slice(attempts.length - newestThatFit(attempts, room, describeAttempt).length);
  }
}

export const describeMove = ({ command, result }: Move, kept: number) =>
  kept > 0 ? `> ${command} -> ${excerpt(result, kept)}` : `> ${command}`;

export const describeAttempt = ({ command, result, times }: TriedMove) =>
  `> ${command}${times > 1 ? ` (${times} times)` : ""} -> ${result}`;
