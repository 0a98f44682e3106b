import { roomLabel } from "../describe-map.js";
import type { GameMap } from "../game-map.js";
import { gist } from "../gist.js";
import type { Room } from "../map-room.js";
import { findRoute, type RouteStep } from "./find-route.js";

export type StopReason = "arrived" | "no-route" | "blocked" | "diverted" | "interrupted" | "ended";

export interface JourneyOutcome {
  arrived: boolean;
  reason: StopReason;
  message: string;
}

export interface Arrival {
  room: Room | null;
  text: string;
  done: boolean;
  /** The game waits for a key or an answer rather than a command. */
  asking?: boolean;
}

export const stopped = (reason: StopReason, message: string): JourneyOutcome => ({
  arrived: reason === "arrived",
  reason,
  message,
});

/** A route being walked. The caller sends each command and reports back; the first surprise stops it. */
export class Journey {
  /** Null while under way. */
  outcome: JourneyOutcome | null = null;
  readonly #map: GameMap;
  readonly #route: RouteStep[];
  #here: number;

  constructor(map: GameMap, fromId: number, toId: number) {
    const route = findRoute(map, fromId, toId);
    this.#map = map;
    this.#here = fromId;
    this.#route = route ?? [];
    const goal = roomLabel(map, toId);
    if (!route)
      this.outcome = stopped("no-route", `No way to ${goal} is known from ${roomLabel(map, fromId)}.`);
    else if (route.length === 0) this.outcome = stopped("arrived", `Already at ${goal}.`);
  }

  /** The command to send now, or null once the journey has an outcome. */
  next(): string | null {
    return this.outcome ? null : this.#route[0].command;
  }

  observe(arrival: Arrival): void {
    if (this.outcome) return;
    this.outcome = this.#judge(arrival, this.#route[0]);
    this.#here = this.#route[0].to;
    this.#route.shift();
  }

  #judge({ room, text, done, asking }: Arrival, { command, to }: RouteStep): JourneyOutcome | null {
    const label = (id: number) => roomLabel(this.#map, id);
    const move = `"${command}" from ${label(this.#here)}`;
    const onCourse = room?.id === to;
    if (done) return stopped("ended", `The game ended after ${move}: ${gist(text)}`);
    if (onCourse && this.#route.length === 1) return stopped("arrived", `Arrived at ${label(to)}.`);
    if (asking) return stopped("interrupted", `After ${move} the game waits for an answer: ${gist(text)}`);
    if (onCourse) return null;
    if (room?.id === this.#here)
      return stopped("blocked", `${move} did not lead to ${label(to)}: ${gist(text)}`);
    const place = room ? (this.#map.room(room.id) ? label(room.id) : room.name) : "an unknown place";
    return stopped("diverted", `${move} led to ${place}, not to ${label(to)}.`);
  }
}
