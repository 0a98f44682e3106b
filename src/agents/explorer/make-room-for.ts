import type { Action } from "./action.js";
import type { Search } from "./search.js";
import type { Trait } from "./trait.js";

const MOST_DROPS = 3;

/**
 * After a take has failed, perhaps because the player's hands are full: puts down what seems to matter least, but
 * not what `keep` is about, and tries again. Gives the things put down, or null with nothing changed.
 */
export function makeRoomFor({ walker, dice }: Search, take: Action, keep?: Trait): number[] | null {
  const { here, traits } = walker;
  const { place } = here.position;
  const { kind, takes } = take.lesson;
  if (kind !== "take" || !takes.every((thing) => traits.isIn(thing, place.room))) return null;
  const dropped: number[] = [];
  while (dropped.length < MOST_DROPS) {
    const drop = dice.weighted(place.actions.values(), (action) => {
      const { needs } = action.lesson;
      if (!action.command.startsWith("drop ") || needs.length !== 1 || !action.fits(walker.here)) return 0;
      return needs[0] === keep?.object ? 0 : 1 / (1 + 4 * traits.holding(needs[0]).uses);
    });
    if (!drop || !walker.play(drop)) break;
    dropped.push(drop.lesson.needs[0]);
    if (walker.play(take)) return dropped;
  }
  walker.backTo(here);
  return null;
}
