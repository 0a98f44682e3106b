import type { Action } from "../actions/action.js";
import type { Place } from "../archive/place.js";
import { Navigator } from "../paths/navigator.js";
import type { Search } from "../search/search.js";
import { MOST_FAILED_ERRANDS } from "../tuning.js";
import { makeRoomFor } from "./make-room-for.js";

/**
 * Goes after the points that other branches have earned and this one has not, fetching what each needs from
 * wherever it lies now. An errand that earns nothing is taken back whole, so the path stays short.
 */
export function collect(search: Search): void {
  const { cursor, dice } = search;
  const failed = new Set<Action>();
  while (failed.size < MOST_FAILED_ERRANDS && !cursor.isOver()) {
    const { here } = cursor;
    const errands = [...new Navigator(search).ways].flatMap(([place, way]) =>
      [...place.notable]
        .filter((action) => action.isUnclaimed(here) && !failed.has(action))
        .map((action) => ({ place, action, distance: way?.distance ?? 0 })),
    );
    const errand = dice.weighted(
      errands,
      ({ action, distance }) => 1 / (1 + action.failures) / (3 + distance),
    );
    if (!errand) return;
    const { place, action } = errand;
    if (run(search, place, action) && cursor.here.state.score > here.state.score) {
      action.failures = 0;
      continue;
    }
    action.failures++;
    failed.add(action);
    cursor.backTo(here);
  }
}

function run(search: Search, place: Place, action: Action) {
  const { cursor, knownActions } = search;
  const { needs } = action.effect;
  const navigator = new Navigator(search);
  const play = (action: Action) =>
    navigator.play(action.command, action) ||
    makeRoomFor(search, action, cursor.features.portable.get(needs[0])) !== null;
  const fetch = (thing: number) => {
    if (cursor.here.carried.includes(thing)) return true;
    const where = cursor.places.all.find(({ room }) => room !== 0 && cursor.features.isIn(thing, room));
    const take = knownActions.takerOf(thing);
    return where && take && navigator.goTo(where) && play(take);
  };
  return needs.every(fetch) && navigator.goTo(place) && play(action);
}
