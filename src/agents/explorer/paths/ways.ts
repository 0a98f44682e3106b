import type { KnownAction, PlaceLink, SearchPlace } from "../archive/graph.js";
import type { ObservedState } from "../archive/state.js";
import type { SearchDice } from "../search/dice.js";
import { EXIT_HOPE } from "../tuning.js";

interface Way {
  link: PlaceLink;
  from: SearchPlace;
  distance: number;
}

/** The shortest way to each place, null for the place where they all begin. */
export type Ways = Map<SearchPlace, Way | null>;

/** Follows the exits that are likely to work. `spent` are those to leave out. It stops at the first goal. */
export function waysFrom(
  here: ObservedState,
  spent: ReadonlySet<KnownAction | PlaceLink>,
  dice: SearchDice,
  { isGoal, hope = EXIT_HOPE }: { isGoal?: (place: SearchPlace) => boolean; hope?: number } = {},
): Ways {
  const ways: Ways = new Map([[here.state.place, null]]);
  for (const [from, way] of ways) {
    if (isGoal?.(from)) break;
    for (const link of from.links) {
      const { exit, to, crosses } = link;
      if (ways.has(to) || spent.has(exit) || spent.has(link) || (hope < 1 && !exit.fits(here))) continue;
      const odds = crosses.in(here);
      if (odds > 0.8 || dice.chance(odds + hope))
        ways.set(to, { link, from, distance: (way?.distance ?? 0) + 1 });
    }
  }
  return ways;
}

/** The links that lead to a place, last first. */
export function routeTo(goal: SearchPlace, ways: Ways): PlaceLink[] {
  const route: PlaceLink[] = [];
  for (let way = ways.get(goal); way; way = ways.get(way.from)) route.push(way.link);
  return route;
}
