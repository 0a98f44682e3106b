import type { Game, Snapshot } from "../../game/index.js";
import type { Fact } from "../../world/index.js";
import { type Awards, NO_AWARDS } from "./awards.js";
import type { Place } from "./place.js";
import type { Trait } from "./trait.js";
import type { Reading } from "./traits.js";

/** What a position is worth, in moves saved. Points come first. */
const WORTH = { point: 1000, carried: 20, merit: 15, met: 5 };

/** The commands that lead to a state, last first. States share their common past. */
export interface Trail {
  readonly command: string;
  readonly from: Place;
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
  /** The rooms visited and the things held on the way. */
  readonly met: readonly number[];
  /** Of two states with a trait in common, the archive keeps the one that is worth more. */
  readonly worth: number;
  /** The latest position on its way that has been tidied. */
  base: Position | null;
  /** How many of the archive's slots hold it. */
  slots: number;
}

/** The position that the game is in, with what is too big to keep for every one. */
export class Standing {
  readonly facts: Fact[];
  readonly traits: Trait[];
  readonly nearby: Trait[];
  readonly carried: number[];
  #traitSet: Set<Trait> | undefined;

  constructor(
    readonly position: Position,
    reading: Reading,
  ) {
    ({ facts: this.facts, traits: this.traits, nearby: this.nearby, carried: this.carried } = reading);
  }

  has(trait: Trait): boolean {
    this.#traitSet ??= new Set(this.traits);
    return this.#traitSet.has(trait);
  }
}

export const hasMet = ({ met }: Position, object: number): boolean => met.includes(object);

/** The position that `game` is in, after a move or at the start. */
export function positionAfter(
  move: { from: Standing; command: string; awards: Awards } | null,
  { game, reading, place, score }: { game: Game; reading: Reading; place: Place; score: number },
): Position {
  const previous = move?.from.position;
  const length = previous ? previous.length + 1 : 0;
  let met = previous?.met ?? [];
  if (!met.includes(place.room)) met = [...met, place.room];
  for (const thing of reading.carried) {
    if (!move?.from.carried.includes(thing) && !met.includes(thing)) met = [...met, thing];
  }
  const progress =
    WORTH.carried * reading.carried.length + WORTH.merit * reading.merit + WORTH.met * met.length;
  return {
    snapshot: game.snapshot(),
    trail: move && {
      command: move.command,
      from: move.from.position.place,
      previous: move.from.position.trail,
    },
    length,
    place,
    score,
    awards: move?.awards ?? NO_AWARDS,
    met,
    worth: WORTH.point * score + progress - length,
    base: previous?.base ?? null,
    slots: 0,
  };
}

export function stepsOf(trail: Trail | null): Trail[] {
  const steps: Trail[] = [];
  for (let step = trail; step; step = step.previous) steps.push(step);
  return steps.reverse();
}

export const commandsOf = (trail: Trail | null): string[] => stepsOf(trail).map(({ command }) => command);
