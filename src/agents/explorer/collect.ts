import type { Action } from "./action.js";
import { makeRoomFor } from "./make-room-for.js";
import type { Place } from "./place.js";
import type { Search } from "./search.js";
import { Traveller } from "./traveller.js";

const MOST_FAILURES = 6;

/**
 * Goes after the points that other branches have earned and this one has not, fetching what each needs from
 * wherever it lies now. An errand that earns nothing is taken back whole, so the path stays short.
 */
export function collect(search: Search): void {
  const { walker, dice } = search;
  const failed = new Set<Action>();
  while (failed.size < MOST_FAILURES && !walker.isOver()) {
    const { here } = walker;
    const errands = [...new Traveller(search).ways].flatMap(([place, way]) =>
      [...place.notable]
        .filter((action) => action.isUnclaimed(here) && !failed.has(action))
        .map((action) => ({ place, action, distance: way?.distance ?? 0 })),
    );
    const errand = dice.weighted(
      errands,
      ({ action, distance }) => 1 / (1 + action.letdowns) / (3 + distance),
    );
    if (!errand) return;
    const { place, action } = errand;
    if (run(search, place, action) && walker.here.position.score > here.position.score) {
      action.letdowns = 0;
      continue;
    }
    action.letdowns++;
    failed.add(action);
    walker.backTo(here);
  }
}

function run(search: Search, place: Place, action: Action) {
  const { walker, repertoire } = search;
  const { needs } = action.lesson;
  const traveller = new Traveller(search);
  const play = (action: Action) =>
    traveller.play(action.command, action) ||
    makeRoomFor(search, action, walker.traits.portable.get(needs[0])) !== null;
  const fetch = (thing: number) => {
    if (walker.here.carried.includes(thing)) return true;
    const where = walker.places.all.find(({ room }) => room !== 0 && walker.traits.isIn(thing, room));
    const take = repertoire.takerOf(thing);
    return where && take && traveller.goTo(where) && play(take);
  };
  return needs.every(fetch) && traveller.goTo(place) && play(action);
}
