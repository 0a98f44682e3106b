import type { Snapshot } from "../../game/index.js";
import type { Fact } from "../../world/index.js";
import type { Awards } from "./awards.js";
import type { Place } from "./place.js";
import type { Trait } from "./traits.js";

/** The commands that lead to a state, last first. States share their common past. */
export interface Trail {
  readonly command: string;
  /** Where the command was given, and where it led. */
  readonly from: Place;
  readonly to: Place;
  readonly previous: Trail | null;
}

/** A state of the game, with how the search came to it. */
export interface Position {
  readonly snapshot: Snapshot;
  readonly trail: Trail | null;
  readonly length: number;
  readonly place: Place;
  readonly score: number;
  readonly awards: Awards;
  /** A bit for each place visited and each thing held on the way. */
  readonly met: bigint;
  readonly metCount: number;
  /** Of two states with a trait in common, the archive keeps the one that is worth more. */
  readonly worth: number;
  /** The latest position on its way that has been tidied. */
  base: Position | null;
  /** How many of the archive's slots hold it. */
  slots: number;
}

/** The position that the game is in, with what is too big to keep for every one. */
export interface Standing {
  readonly position: Position;
  readonly facts: Fact[];
  readonly traits: Trait[];
  readonly carried: number[];
}

export function stepsOf(trail: Trail | null): Trail[] {
  const steps: Trail[] = [];
  for (let step = trail; step; step = step.previous) steps.push(step);
  return steps.reverse();
}

export const commandsOf = (trail: Trail | null): string[] => stepsOf(trail).map(({ command }) => command);
