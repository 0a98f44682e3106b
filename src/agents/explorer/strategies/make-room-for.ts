import type { Action } from "../actions/action.js";
import type { Feature } from "../novelty/feature.js";
import type { Search } from "../search/search.js";
import { MOST_DROPS } from "../tuning.js";

/**
 * After a take has failed, perhaps because the player's hands are full: puts down what seems to matter least, but
 * not what `keep` is about, and tries again. Gives the things put down, or null with nothing changed.
 */
export function makeRoomFor({ cursor, dice }: Search, take: Action, keep?: Feature): number[] | null {
  const { here, features } = cursor;
  const { place } = here.state;
  const { kind, takes } = take.effect;
  if (kind !== "take" || !takes.every((thing) => features.isIn(thing, place.room))) return null;
  const dropped: number[] = [];
  while (dropped.length < MOST_DROPS) {
    const drop = dice.weighted(place.actions.values(), (action) => {
      const { needs } = action.effect;
      if (!action.command.startsWith("drop ") || needs.length !== 1 || !action.fits(cursor.here)) return 0;
      return needs[0] === keep?.object ? 0 : 1 / (1 + 4 * features.holding(needs[0]).uses);
    });
    if (!drop || !cursor.play(drop)) break;
    dropped.push(drop.effect.needs[0]);
    if (cursor.play(take)) return dropped;
  }
  cursor.backTo(here);
  return null;
}
