import type { KnownAction } from "../archive/graph.js";
import { type ObservedState, type State, stepsOf } from "../archive/state.js";
import type { SearchContext } from "../search/context.js";
import type { Cursor } from "../search/cursor.js";
import { splice } from "../strategies/splice.js";
import {
  FREE_TRIM_MOVES,
  LONGEST_PLAIN_STRETCH,
  MERIT,
  MOST_TRIM_MOVES,
  REDO_SPANS,
  TRIM_SHARE,
} from "../tuning.js";
import { Navigator } from "./navigator.js";
import { Shortener } from "./shortener.js";

/**
 * Strips the way to a discovery of all that it did not need. That undoes idle damage, such as a key thrown away,
 * and shows which actions matter.
 */
export class Trimmer {
  /** Discoveries that were made with fewer points than the best has. */
  readonly sideFinds: State[] = [];
  #spent = 0;

  private readonly cursor: Cursor;

  constructor(private readonly context: SearchContext) {
    this.cursor = context.cursor;
  }

  /** Leaves the cursor at the same discovery, by a shorter way if there is one. */
  trim(): void {
    this.#redo();
    this.#shorten();
    const { here, archive } = this.cursor;
    if (here.state !== archive.leader) this.sideFinds.push(here.state);
  }

  /** Where the newest stretch of a path begins. */
  #baseOf({ base }: State) {
    const { root } = this.cursor.focus;
    return base && base.length > root.length ? base : root;
  }

  /** Goes for the discovery directly, with more and more of the deeds that came before it. Chance does not upset that. */
  #redo() {
    const { cursor, context } = this;
    const found = cursor.here;
    const { path, length, score, place } = found.state;
    const base = this.#baseOf(found.state);
    if (length - base.length <= LONGEST_PLAIN_STRETCH || place.isQuestion) return;
    const gained = found.carried.filter((thing) => cursor.features.holding(thing).witness === path);
    for (const span of REDO_SPANS) {
      cursor.jumpTo(base);
      splice(context, new Navigator(context, undefined, { trims: false }), path, span);
      const { state, carried } = cursor.here;
      const isThere =
        state.place === place && state.score >= score && gained.every((thing) => carried.includes(thing));
      if (isThere && state.length < length) return;
    }
    cursor.backTo(found);
  }

  #shorten() {
    const { cursor } = this;
    const { here: found, moves: movesBefore } = cursor;
    const isBest = found.state === cursor.archive.leader;
    const share = isBest ? TRIM_SHARE.best : TRIM_SHARE.other;
    const allowance = FREE_TRIM_MOVES + share * cursor.work - this.#spent;
    if (allowance < 0 || found.state.place.isQuestion) return;
    // Cutting costs about half the square of the length, so usually only the newest stretch is tried.
    const { root } = cursor.focus;
    const isThorough = isBest && (found.state.length - root.length) ** 2 < allowance;
    const base = isThorough ? root : this.#baseOf(found.state);
    const steps = stepsOf(found.state.path).slice(base.length);
    const commands = steps.map(({ command }) => command);
    const shortener = new Shortener(cursor.game, base.snapshot, commands, {
      isReached: () => this.#isAsGoodAs(found),
      progress: () =>
        (cursor.game.turn.score ?? 0) +
        cursor.world.carried().filter((thing) => found.carried.includes(thing)).length / 100,
      mayStep: () => cursor.spendMove(),
    });
    for (const _ of shortener.cuts())
      if (cursor.isOver() || cursor.moves - movesBefore > MOST_TRIM_MOVES) break;

    cursor.jumpTo(base);
    const needed = new Set<KnownAction | undefined>();
    const isWhole = shortener.commands.every((command) => {
      needed.add(cursor.here.state.place.actions.get(command));
      return cursor.send(command);
    });
    if (!isWhole) cursor.backTo(found);
    cursor.here.state.base = cursor.here.state;
    const played = new Map(steps.map(({ from, command }) => [from.actions.get(command), from]));
    for (const [action, place] of played) {
      if (!action || action.effect.kind === "take") continue;
      this.#credit(action, needed.has(action));
      if (action.merit > 0 && action.effect.kind === "deed") place.notable.add(action);
    }
    this.#spent += cursor.moves - movesBefore;
  }

  #credit(action: KnownAction, isNeeded: boolean) {
    const { features } = this.cursor;
    const { kind, needs, changes } = action.effect;
    const change = isNeeded ? MERIT.needed : MERIT.needless;
    if (isNeeded && (kind !== "stow" || action.award !== null))
      for (const thing of needs) features.holding(thing).uses++;
    if (kind === "exit" || changes.length === 0) return;
    action.merit += change;
    if (kind === "deed") for (const fact of changes) features.meaningOf(fact).merit += change;
  }

  #isAsGoodAs({ state, carried }: ObservedState): boolean {
    const { game, world, places } = this.cursor;
    if (game.done || (game.turn.score ?? 0) < state.score || places.current() !== state.place) return false;
    const now = world.carried();
    return carried.every((thing) => now.includes(thing));
  }
}
