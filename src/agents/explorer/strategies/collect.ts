import type { Action } from "../actions/action.js";
import type { Place } from "../archive/place.js";
import { Navigator } from "../paths/navigator.js";
import type { Search } from "../search/search.js";
import { ERRAND_PATIENCE, MOST_FAILED_ERRANDS, OUT_OF_REACH } from "../tuning.js";
import { splice } from "./splice.js";

/**
 * Goes after the points that other branches have earned and this one has not, fetching what each needs from
 * wherever it lies now. An errand that earns nothing is taken back whole, so the path stays short.
 */
export function collect(search: Search): void {
  const { cursor, dice } = search;
  const failed = new Set<Action>();
  while (failed.size < MOST_FAILED_ERRANDS && !cursor.isOver()) {
    const { here } = cursor;
    const { ways } = new Navigator(search);
    const errands = cursor.places.all.flatMap((place) =>
      [...place.notable]
        .filter((action) => action.isUnclaimed(here) && !failed.has(action))
        .map((action) => ({
          place,
          action,
          distance: ways.has(place) ? (ways.get(place)?.distance ?? 0) : OUT_OF_REACH,
        })),
    );
    const errand = dice.weighted(
      errands,
      ({ action, distance }) => 1 / (1 + action.failures) / (3 + distance) ** 2,
    );
    if (!errand) return;
    const { place, action } = errand;
    if (!dice.chance(ERRAND_PATIENCE / (1 + action.failures))) {
      failed.add(action);
      continue;
    }
    const pays = (attempt: () => void) => {
      attempt();
      if (cursor.here.state.score > here.state.score) return true;
      cursor.backTo(here);
      return false;
    };
    if (
      pays(() => goStraight(search, place, action)) ||
      pays(() => splice(search, new Navigator(search), action.witness))
    ) {
      action.failures = 0;
      continue;
    }
    action.failures++;
    failed.add(action);
  }
}

function goStraight(search: Search, place: Place, action: Action) {
  const navigator = new Navigator(search);
  const { needs } = action.effect;
  navigator.spare = needs;
  if (needs.every((thing) => navigator.fetch(thing)) && navigator.goTo(place)) navigator.perform(action);
}
