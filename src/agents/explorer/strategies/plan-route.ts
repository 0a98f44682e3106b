import type { KnownAction, SearchPlace } from "../archive/graph.js";
import { hasMet } from "../archive/state.js";
import type { StateFeature } from "../novelty/feature.js";
import { routeTo, waysFrom } from "../paths/ways.js";
import type { Cursor } from "../search/cursor.js";
import type { SearchDice } from "../search/dice.js";
import { APPEAL } from "../tuning.js";

/** The exits that lead to a place worth a visit, last first. `spent` are actions to leave out. */
export function planRoute(
  cursor: Cursor,
  target: StateFeature,
  spent: Set<KnownAction>,
  dice: SearchDice,
): KnownAction[] {
  const { here } = cursor;
  const ways = waysFrom(here, spent, dice);
  const appealOf = (place: SearchPlace, distance: number) => {
    const holder = cursor.archive.bestIn(place, target.isPaired ? target : undefined);
    let appeal = 1;
    if (!holder) appeal += APPEAL.firstVisit;
    else if (holder.worth < here.state.worth - distance) appeal += APPEAL.betterVisit;
    let paysForThings = false;
    for (const action of place.notable) {
      const { kind, needs, takes } = action.effect;
      paysForThings ||= action.award !== null && needs.length > 0;
      if (!action.fits(here) || spent.has(action)) continue;
      const isWanted = kind === "take" && !takes.some((thing) => hasMet(here.state, thing));
      if (action.isUnclaimed(here)) appeal += APPEAL.points * action.pays.in(here);
      else if (isWanted || action.isHelpful(here)) appeal += APPEAL.help * action.works.in(here);
    }
    for (const thing of here.carried) {
      if (!cursor.coverage.count(place, cursor.features.holding(thing)))
        appeal += paysForThings ? APPEAL.newThingToTrade : APPEAL.newThing;
    }
    return appeal;
  };

  const goal = dice.weighted(ways, ([place, way]) =>
    way ? appealOf(place, way.distance) ** 2 / way.distance ** 1.5 : 0,
  );
  return goal ? routeTo(goal[0], ways).map(({ exit }) => exit) : [];
}
