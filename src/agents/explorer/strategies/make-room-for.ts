import type { KnownAction } from "../archive/graph.js";
import type { SearchContext } from "../search/context.js";
import { MOST_DROPS } from "../tuning.js";

/**
 * After an action has failed, perhaps because the player's hands are full: puts down what seems to matter least,
 * the things to `keep` last, and tries again. Gives the things put down, or null with nothing changed.
 */
export function makeRoomFor(
  context: SearchContext,
  action: KnownAction,
  keep: readonly number[] = [],
): number[] | null {
  const { cursor, dice, knownActions } = context;
  const { here, features, world, game } = cursor;
  const { kind, takes } = action.effect;
  const isExit = kind === "exit" && action.needsFreeHands;
  const isAtHand = kind === "take" && takes.every((thing) => features.isIn(thing, here.state.place.room));
  if (!isExit && !isAtHand) return null;
  const held = new Set(here.carried.filter((thing) => world.holderOf(thing) === game.player));
  const cost = (thing: number) =>
    keep.includes(thing) || cursor.lights.isSource(thing) ? 1000 : 1 + 4 * features.holding(thing).uses;
  const dropped: number[] = [];
  const isWorthAll = action.needsFreeHands || action.isUnclaimed(here);
  while (dropped.length < (isWorthAll ? MOST_DROPS : 2)) {
    const thing = dice.weighted(held, (thing) => 1 / cost(thing));
    if (!thing) break;
    held.delete(thing);
    const drop = knownActions.dropperOf(thing);
    if (!drop || !cursor.play(drop)) continue;
    dropped.push(thing);
    if (!cursor.play(action)) continue;
    if (!isExit || dropped.length === 1) return dropped;
    // The last thing alone may have been in the way.
    const passed = cursor.here;
    const { hasDiscovered } = cursor;
    cursor.backTo(here);
    const isEnough = cursor.play(drop) && cursor.play(action);
    if (!isEnough) cursor.backTo(passed);
    cursor.hasDiscovered = hasDiscovered;
    return isEnough ? [thing] : dropped;
  }
  cursor.backTo(here);
  if (action.needsFreeHands && cursor.send("drop all") && cursor.play(action)) return here.carried;
  cursor.backTo(here);
  return null;
}
