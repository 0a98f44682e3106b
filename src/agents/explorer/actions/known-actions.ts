import type { Outcome } from "../../../world/index.js";
import type { SearchPlace } from "../archive/graph.js";
import { KnownAction } from "../archive/graph.js";
import type { Cursor } from "../search/cursor.js";
import type { ActionEffect } from "./effect.js";
import { effectOf, isMishap } from "./effect-of.js";
import { isPlainTake } from "./retries.js";

/** Remembers valid actions by place, for other states there. */
export class KnownActions {
  /** The command that picks a thing up, wherever it lies. */
  readonly #takers = new Map<number, KnownAction>();
  readonly #droppers = new Map<number, KnownAction>();
  readonly #uses = new Map<string, { count: number }>();

  constructor(private readonly cursor: Cursor) {}

  takerOf(thing: number): KnownAction | undefined {
    return this.#takers.get(thing);
  }

  dropperOf(thing: number): KnownAction | undefined {
    return this.#droppers.get(thing);
  }

  /** The commands that pick up what lies in the room, and that have been valid only elsewhere. */
  takersHere(): KnownAction[] {
    const { here, world } = this.cursor;
    const { room, actions } = here.state.place;
    return world
      .contentsOf(room)
      .flatMap((thing) => this.#takers.get(thing) ?? [])
      .filter(({ command }) => actions.get(command)?.effect.kind !== "take");
  }

  learn(outcome: Outcome): KnownAction {
    const { place } = this.cursor.here.state;
    const { command } = outcome;
    const effect = effectOf(this.cursor, outcome);
    const known = place.actions.get(command);
    if (known) {
      if (isMishap(outcome)) return known;
      const isExit = effect.kind === "exit";
      known.travels += isExit ? 1 : -1;
      const isUsual = isExit ? known.travels >= 0 : known.travels <= 0;
      // "Take key" must stay the way to get the key, though here it only moves it from a bag to the hand.
      const isLesser = known.effect.kind === "take" && effect.kind !== "take";
      if (isUsual && !isLesser) known.effect = effect;
      return known;
    }
    return this.add(place, command, effect);
  }

  add({ actions, notable }: SearchPlace, command: string, effect: ActionEffect): KnownAction {
    const { features } = this.cursor;
    const use = this.#uses.get(command) ?? { count: 0 };
    this.#uses.set(command, use);
    const action = new KnownAction(command, effect, use);
    action.travels = effect.kind === "exit" ? 1 : -1;
    actions.set(command, action);
    const { kind, takes, needs } = effect;
    if (
      kind === "stow" &&
      needs.length === 1 &&
      /^drop (?!all\b)/.test(command) &&
      !this.#droppers.has(needs[0])
    )
      this.#droppers.set(needs[0], new KnownAction(command, effect, use));
    if (kind !== "take") return action;
    if (takes.some((thing) => !features.portable.has(thing))) notable.add(action);
    if (takes.length === 1 && isPlainTake(command) && !this.#takers.has(takes[0]))
      this.#takers.set(takes[0], new KnownAction(command, effect, use));
    return action;
  }
}
