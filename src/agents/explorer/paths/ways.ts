import type { Action } from "../actions/action.js";
import type { Place } from "../archive/place.js";
import type { Observation } from "../archive/state.js";
import type { Dice } from "../search/dice.js";
import { EXIT_HOPE } from "../tuning.js";

interface Way {
  exit: Action;
  from: Place;
  distance: number;
}

/** The shortest way to each place, null for the place where they all begin. */
export type Ways = Map<Place, Way | null>;

/** Follows the exits that are likely to work. `spent` are those to leave out. */
export function waysFrom(here: Observation, spent: Set<Action>, dice: Dice): Ways {
  const ways: Ways = new Map([[here.state.place, null]]);
  for (const [from, way] of ways) {
    for (const exit of from.exits) {
      if (!exit.to || ways.has(exit.to) || spent.has(exit) || !exit.fits(here)) continue;
      const odds = exit.works.in(here);
      if (odds > 0.8 || dice.chance(odds + EXIT_HOPE))
        ways.set(exit.to, { exit, from, distance: (way?.distance ?? 0) + 1 });
    }
  }
  return ways;
}

/** The exits that lead to a place, last first. */
export function routeTo(goal: Place, ways: Ways): Action[] {
  const route: Action[] = [];
  for (let way = ways.get(goal); way; way = ways.get(way.from)) route.push(way.exit);
  return route;
}
