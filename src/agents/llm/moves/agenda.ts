import { type Arrival, type GameMap, Journey } from "../../../world/map/index.js";
import type { Memo } from "../memo.js";
import { KnownWay } from "./known-way.js";
import type { WayStep } from "./way.js";

export interface MoveReport extends Arrival {
  readonly score: number;
  readonly isRefused: boolean;
  readonly isNewRoom: boolean;
}

const ANSWER = /^(|y|yes|no|\d+|(<\w+>)+)$/i;

/** Why the rest of a reply should wait until the model has seen this. */
function surpriseIn({ done, asking, isRefused, isNewRoom }: MoveReport, next: string) {
  if (done) return "the game ended";
  if (asking) return ANSWER.test(next) ? null : "the game waits for an answer";
  return isRefused ? "that did not work" : isNewRoom ? "this room is new" : null;
}

/** What is to be played with no further call: a walk that is under way, and then the rest of a reply. */
export class Agenda {
  rest: readonly string[] = [];
  walk: { readonly route: Journey | KnownWay; readonly said: string; steps: number } | null = null;

  /** Takes up what a decision began. */
  begin(
    { goal, replay, rest = [], said = "" }: Memo,
    map: GameMap,
    from: number | undefined,
    way: readonly WayStep[],
  ) {
    if (this.walk) return;
    this.rest = rest;
    if (goal !== undefined && from !== undefined)
      this.walk = { route: new Journey(map, from, goal), said, steps: 0 };
    if (replay) this.walk = { route: new KnownWay(way.slice(0, replay)), said, steps: 0 };
  }

  clear(): void {
    this.walk = null;
    this.rest = [];
  }

  /** Follows a step, and gives what the model should be told. */
  observe(outcome: MoveReport): string[] {
    const { walk, rest } = this;
    if (!walk) return this.#stopFor(rest.length > 0 ? surpriseIn(outcome, rest[0]) : null);
    walk.steps++;
    walk.route.observe(outcome);
    const end = walk.route.outcome;
    if (!end) return [];
    this.walk = null;
    return [end.message, ...this.#stopFor(end.arrived || rest.length === 0 ? null : "the walk stopped")];
  }

  #stopFor(surprise: string | null) {
    if (!surprise) return [];
    const unplayed = this.rest.map((command) => command || "/enter").join("; ");
    this.rest = [];
    return [`Stopped here, since ${surprise}. Not played: ${unplayed}`];
  }
}
