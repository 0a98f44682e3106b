import type { Direction } from "./directions.js";

export interface Room {
  readonly id: number;
  readonly name: string;
}

export interface MapExit {
  /** A direction, or any other command that moved the player. */
  readonly command: string;
  readonly direction: Direction | null;
  /** Where it led when it last led anywhere. */
  readonly to: number;
  /** It has led to more than one room. */
  readonly varies: boolean;
  /** What the game said, if the latest attempt did not get through. */
  readonly blocked: string | null;
}

export interface FailedExit {
  readonly direction: Direction;
  /** What the game said. */
  readonly reason: string;
  /** The attempt ended the game. */
  readonly fatal: boolean;
}

/** An immutable value: the map replaces a room when it learns something about it. */
export interface MapRoom extends Room {
  readonly visits: number;
  readonly exits: readonly MapExit[];
  /** Directions that have been tried here and have never led anywhere. */
  readonly failed: readonly FailedExit[];
}

export function withExit(room: MapRoom, command: string, direction: Direction | null, to: number): MapRoom {
  const known = room.exits.find((exit) => exit.command === command);
  const exit = {
    command,
    direction,
    to,
    varies: !!known && (known.varies || known.to !== to),
    blocked: null,
  };
  return {
    ...room,
    exits: known ? room.exits.map((other) => (other === known ? exit : other)) : [...room.exits, exit],
    failed: room.failed.filter((failure) => failure.direction !== direction),
  };
}

export function withBlockedExit(room: MapRoom, blockedExit: MapExit, reason: string): MapRoom {
  return {
    ...room,
    exits: room.exits.map((exit) => (exit === blockedExit ? { ...exit, blocked: reason } : exit)),
  };
}

export function withFailure(room: MapRoom, failure: FailedExit): MapRoom {
  return {
    ...room,
    failed: [...room.failed.filter((other) => other.direction !== failure.direction), failure],
  };
}
