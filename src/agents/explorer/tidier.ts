import type { Action } from "./action.js";
import { type Position, type Standing, stepsOf } from "./position.js";
import { Shortener } from "./shortener.js";
import type { Walker } from "./walker.js";

/** Tidying may take this many moves, and this share of all the moves and probes. */
const FREE_MOVES = 5000;
const SHARE = { best: 0.3, other: 0.2 };
/** For one path, since progress is not shown and Ctrl-C is not heard meanwhile. */
const MOST_MOVES = 15_000;
/** What an action gains by being needed, and by being cut. */
const MERIT = { needed: 1, needless: -0.5 };

/**
 * Strips the way to a discovery of all that it did not need. That undoes idle damage, such as a key thrown away,
 * and shows which actions matter.
 */
export class Tidier {
  /** Discoveries that were made with fewer points than the best has. */
  readonly strays: Position[] = [];
  #spent = 0;

  constructor(private readonly walker: Walker) {}

  /** Leaves the walker at the same discovery, by a shorter way if there is one. */
  tidy(): void {
    this.#shorten();
    const { here, findings } = this.walker;
    if (here.position.score <= findings.best.score && here.position !== findings.best)
      this.strays.push(here.position);
  }

  #shorten() {
    const { walker } = this;
    const { here: found, moves: movesBefore } = walker;
    const isBest = found.position === walker.findings.best;
    const share = isBest ? SHARE.best : SHARE.other;
    const allowance = FREE_MOVES + share * walker.work - this.#spent;
    if (allowance < 0 || found.position.place.isQuestion) return;
    // Cutting costs about half the square of the length, so usually only the newest stretch is tried.
    const isThorough = isBest && found.position.length ** 2 < allowance;
    const base = (!isThorough && found.position.base) || walker.origin;
    const steps = stepsOf(found.position.trail).slice(base.length);
    const commands = steps.map(({ command }) => command);
    const shortener = new Shortener(walker.game, base.snapshot, commands, {
      isReached: () => this.#isAsGoodAs(found),
      progress: () =>
        walker.scorekeeper.read() +
        walker.traits.carried().filter((thing) => found.carried.includes(thing)).length / 100,
      mayStep: () => walker.spendMove(),
    });
    for (const _ of shortener.cuts()) if (walker.isOver() || walker.moves - movesBefore > MOST_MOVES) break;

    walker.jumpTo(base);
    const needed = new Set<Action | undefined>();
    const isWhole = shortener.commands.every((command) => {
      needed.add(walker.here.position.place.actions.get(command));
      return walker.send(command);
    });
    if (!isWhole) walker.backTo(found);
    walker.here.position.base = walker.here.position;
    const played = new Map(steps.map(({ from, command }) => [from.actions.get(command), from]));
    for (const [action, place] of played) {
      if (!action || action.lesson.kind === "take") continue;
      this.#credit(action, needed.has(action));
      if (action.merit > 0 && action.lesson.kind === "deed") place.notable.add(action);
    }
    this.#spent += walker.moves - movesBefore;
  }

  #credit(action: Action, isNeeded: boolean) {
    const { traits } = this.walker;
    const { kind, needs, effects } = action.lesson;
    const change = isNeeded ? MERIT.needed : MERIT.needless;
    if (isNeeded && (kind !== "stow" || action.award !== null))
      for (const thing of needs) traits.holding(thing).uses++;
    if (kind === "exit" || effects.length === 0) return;
    action.merit += change;
    if (kind === "deed") for (const fact of effects) traits.meaningOf(fact).merit += change;
  }

  #isAsGoodAs({ position, carried }: Standing): boolean {
    const { game, traits, places, scorekeeper } = this.walker;
    if (game.done || scorekeeper.read() < position.score || places.current() !== position.place) return false;
    const now = traits.carried();
    return carried.every((thing) => now.includes(thing));
  }
}
