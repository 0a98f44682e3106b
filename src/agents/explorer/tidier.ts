import { type Standing, stepsOf } from "./position.js";
import { Shortener } from "./shorten.js";
import { P } from "./tune.js";
import type { Walker } from "./walker.js";

/**
 * Strips the way to a discovery of all that it did not need. That undoes idle damage, such as a key thrown away,
 * and shows which actions matter.
 */
export class Tidier {
  spent = 0;

  constructor(private readonly walker: Walker) {}

  /** Leaves the walker at the same discovery, by a shorter way if there is one. */
  tidy(isOver: () => boolean): void {
    const { walker } = this;
    const { game, traits, here: found } = walker;
    const { position } = found;
    const base = position.base ?? walker.origin;
    if (this.spent > 5000 + (P.tidy ?? 0.35) * walker.moves) return;
    const steps = stepsOf(position.trail).slice(base.length);
    const commands = steps.map(({ command }) => command);
    const shortener = new Shortener(game, base.snapshot, commands, () => this.#matches(found));
    const before = walker.moves;
    for (const _ of shortener.cuts()) {
      if (isOver()) break;
    }
    walker.moves += shortener.steps;
    walker.jumpTo(base);
    const needed = new Set();
    for (const command of shortener.commands) {
      const action = walker.here.position.place.actions.get(command);
      if (action) needed.add(action);
      if (action?.kind === "deed") walker.here.position.place.notable.add(action);
      if (!walker.replay(command)) break;
    }
    for (const action of new Set(steps.map(({ from, command }) => from.actions.get(command)))) {
      if (action?.kind !== "deed" && action?.kind !== "stow") continue;
      if (needed.has(action)) action.needed++;
      else action.needless++;
      if (action.kind === "deed") for (const fact of action.effects) traits.meaningOf(fact).merit += needed.has(action) ? 1 : -0.5;
    }
    if (walker.here.position.score < position.score) walker.backTo(found);
    walker.here.position.base = walker.here.position;
    this.spent += walker.moves - before;
  }

  #matches({ position, carried }: Standing): boolean {
    const { game, traits } = this.walker;
    if (game.done || (game.turn.score ?? 0) < position.score || this.walker.placeNow() !== position.place) return false;
    const now = traits.carriedNow();
    return carried.every((thing) => now.has(thing));
  }
}
