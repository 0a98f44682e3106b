import type { Game } from "../../../game/index.js";
import { type Outcome, tryStep } from "../../../world/index.js";
import type { KnownAction } from "../archive/graph.js";
import type { ObservedState } from "../archive/state.js";
import type { SearchDice } from "../search/dice.js";

/** Whether a room's description says that it cannot be seen. */
export const readsDark = (game: Game, text: string): boolean =>
  /\bdark|pitch black/i.test(text) && !text.includes(game.location?.name ?? "");

/** Learns what gives light. A way through the dark can be found by luck, but it cannot be walked again. */
export class Lights {
  /** The actions that have lit a dark room. */
  readonly switches = new Map<string, KnownAction>();
  /** For each thing: how often a dark room was lit while it was carried, and nothing was switched on. */
  readonly #glows = new Map<number, number>();

  constructor(private readonly game: Game) {}

  get isDark(): boolean {
    const { game } = this;
    if (!game.atMainPrompt) return false;
    const here = game.snapshot();
    const view = tryStep(game, "look")?.text ?? "";
    game.restore(here);
    return readsDark(game, view);
  }

  /** Learns from an expansion, and says whether it was in the dark. */
  learn(here: ObservedState, outcomes: Outcome[], actions: KnownAction[]): boolean {
    const { place, snapshot } = here.state;
    const { isDark } = this;
    place.isDark ||= isDark;
    if (!isDark) {
      if (place.isDark && ![...this.switches.values()].some((action) => action.isDone(here)))
        for (const thing of here.carried) this.#glows.set(thing, (this.#glows.get(thing) ?? 0) + 1);
      return false;
    }
    for (const thing of here.carried) this.#glows.delete(thing);
    for (const [index, action] of actions.entries()) {
      if (
        action.effect.kind !== "deed" ||
        action.effect.needs.length > 1 ||
        outcomes[index].done ||
        this.switches.has(action.command)
      )
        continue;
      this.game.restore(outcomes[index].snapshot);
      if (!outcomes[index].moved && this.game.atMainPrompt && !this.isDark)
        this.switches.set(action.command, action);
    }
    this.game.restore(snapshot);
    return true;
  }

  isSource(thing: number): boolean {
    return [...this.switches.values()].some(({ effect }) => effect.needs.includes(thing));
  }

  switchAtHand(dice: SearchDice, here: ObservedState): KnownAction | undefined {
    return dice.weighted(this.switches.values(), (action) =>
      action.fits(here) ? action.works.in(here) * (1 + action.use.count) : 0,
    );
  }

  /** A way to get light: things to fetch, and perhaps an action. */
  draw(dice: SearchDice, here: ObservedState): { things: number[]; action?: KnownAction } | undefined {
    const atHand = dice.chance(0.7) && this.switchAtHand(dice, here);
    if (atHand) return { things: atHand.effect.needs, action: atHand };
    const glowing = dice.weighted(this.#glows, ([, count]) => count ** 3);
    if (glowing && (this.switches.size === 0 || dice.chance(0.5))) return { things: [glowing[0]] };
    const action = dice.weighted(this.switches.values(), ({ use }) => (1 + use.count) ** 2);
    return action && { things: action.effect.needs, action };
  }
}
