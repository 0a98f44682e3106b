import type { SearchPlace } from "../archive/graph.js";
import type { StateFeature } from "../novelty/feature.js";
import { Navigator } from "../paths/navigator.js";
import type { SearchContext } from "../search/context.js";
import { MOST_SWEEP_STOPS, MOST_SWEEP_WORK } from "../tuning.js";

/**
 * Takes a feature to the nearest places where it has not been tried, and expands each: a key will meet its door. It
 * picks up what it finds, so that one expansion tries many things.
 */
export function sweep(context: SearchContext): void {
  const { cursor, expander, knownActions, dice } = context;
  const { archive, features, coverage } = cursor;
  const { idleSweeps } = coverage;
  const isUntried = (place: SearchPlace, feature: StateFeature) =>
    !place.isQuestion && coverage.count(place, feature) < 1;
  const places = cursor.places.all;
  const target = dice.weighted(features.all, (feature) => {
    if (!feature.isPaired || !archive.best(feature)) return 0;
    const untried = Math.max(0, places.length - coverage.placesWith(feature));
    return (untried * Math.min(1, feature.weight) ** 4) / (1 + (idleSweeps.get(feature) ?? 0)) ** 2;
  });
  const start = target && archive.best(target);
  if (!start) return;
  cursor.jumpTo(start);
  const navigator = new Navigator(context, target);
  const visited = new Set<SearchPlace>();
  const lastWork = cursor.work + MOST_SWEEP_WORK;
  let expansions = 0;
  while (visited.size < MOST_SWEEP_STOPS && cursor.here.has(target) && !cursor.isOver()) {
    if (cursor.work > lastWork) return;
    const goal = [...navigator.ways.keys()].find((place) => isUntried(place, target) && !visited.has(place));
    if (!goal) break;
    visited.add(goal);
    if (!navigator.goTo(goal)) continue;
    for (const action of [...goal.actions.values(), ...knownActions.takersHere()]) {
      const { kind, changes } = action.effect;
      if (kind === "take" && changes.length <= 2 && action.works.in(cursor.here) > 0.2)
        navigator.play(action.command, action);
    }
    expander.expand();
    expander.expandOpened();
    expansions++;
  }
  if (expansions < MOST_SWEEP_STOPS / 2) idleSweeps.set(target, (idleSweeps.get(target) ?? 0) + 1);
}
