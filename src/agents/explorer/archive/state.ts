import type { Game, Snapshot } from "../../../game/index.js";
import type { Fact } from "../../../world/index.js";
import type { StateFeature } from "../novelty/feature.js";
import type { Reading } from "../novelty/reading.js";
import { type Awards, NO_AWARDS } from "../paths/award.js";
import { WORTH } from "../tuning.js";
import type { Path, SearchPlace } from "./graph.js";

/** A state of the game, with how the search came to it. */
export interface State {
  readonly snapshot: Snapshot;
  readonly path: Path | null;
  readonly length: number;
  readonly place: SearchPlace;
  readonly score: number;
  readonly awards: Awards;
  /** The rooms visited and the things held on the way. */
  readonly met: readonly number[];
  /** Of two states with a feature in common, the archive keeps the one that is worth more. */
  readonly worth: number;
  /** The latest state on its way that has been trimmed. */
  base: State | null;
}

/** The state that the game is in, with what is too big to keep for every one. */
export class ObservedState {
  readonly facts: Fact[];
  readonly features: StateFeature[];
  readonly nearby: StateFeature[];
  readonly carried: number[];
  readonly isNewText: boolean;
  #featureSet: Set<StateFeature> | undefined;

  constructor(
    readonly state: State,
    reading: Reading,
  ) {
    this.isNewText = reading.isNewText;
    ({ facts: this.facts, features: this.features, nearby: this.nearby, carried: this.carried } = reading);
  }

  has(feature: StateFeature): boolean {
    this.#featureSet ??= new Set(this.features);
    return this.#featureSet.has(feature);
  }
}

export const hasMet = ({ met }: State, object: number): boolean => met.includes(object);

/** The state that `game` is in, after a move or at the start. */
export function stateAfter(
  move: { from: ObservedState; command: string; awards: Awards } | null,
  { game, reading, place, score }: { game: Game; reading: Reading; place: SearchPlace; score: number },
): State {
  const previous = move?.from.state;
  const length = previous ? previous.length + 1 : 0;
  let met = previous?.met ?? [];
  if (!met.includes(place.room)) met = [...met, place.room];
  for (const thing of reading.carried) {
    if (!move?.from.carried.includes(thing) && !met.includes(thing)) met = [...met, thing];
  }
  const progress =
    WORTH.carried * reading.load +
    WORTH.merit * reading.merit +
    WORTH.met * met.length -
    WORTH.damage * reading.damage;
  return {
    snapshot: game.snapshot(),
    path: move && {
      command: move.command,
      from: move.from.state.place,
      previous: move.from.state.path,
      length,
    },
    length,
    place,
    score,
    awards: move?.awards ?? NO_AWARDS,
    met,
    worth: WORTH.point * score + progress - length,
    base: previous?.base ?? null,
  };
}

export const isShorter = (path: Path, than?: Path | null): boolean => !than || path.length < than.length;

export function stepsOf(path: Path | null): Path[] {
  const steps: Path[] = [];
  for (let step = path; step; step = step.previous) steps.push(step);
  return steps.reverse();
}

export const commandsOf = (path: Path | null): string[] => stepsOf(path).map(({ command }) => command);
