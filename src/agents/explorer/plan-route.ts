import type { Action } from "./action.js";
import type { Dice } from "./dice.js";
import type { Place } from "./place.js";
import { hasMet } from "./position.js";
import type { Trait } from "./trait.js";
import type { Walker } from "./walker.js";
import { routeTo, waysFrom } from "./ways.js";

/** What draws the player to a place, beside a base of 1. */
const APPEAL = {
  /** The mission's trait has never been brought there, or only by a poorer state. */
  firstVisit: 10,
  betterVisit: 3,
  points: 30,
  help: 4,
  /** For each carried thing that is new there; more where things have earned points. */
  newThing: 0.5,
  newThingToTrade: 20,
};

/** The exits that lead to a place worth a visit, last first. `spent` are actions to leave out. */
export function planRoute(walker: Walker, mission: Trait, spent: Set<Action>, dice: Dice): Action[] {
  const { here } = walker;
  const ways = waysFrom(here, spent, dice);
  const appealOf = (place: Place, distance: number) => {
    const holder = walker.archive.bestIn(place, mission.isPaired ? mission : undefined);
    let appeal = 1;
    if (!holder) appeal += APPEAL.firstVisit;
    else if (holder.worth < here.position.worth - distance) appeal += APPEAL.betterVisit;
    let isMarket = false;
    for (const action of place.notable) {
      const { kind, needs, takes } = action.lesson;
      isMarket ||= action.award !== null && needs.length > 0;
      if (!action.fits(here) || spent.has(action)) continue;
      const isWanted = kind === "take" && !takes.some((thing) => hasMet(here.position, thing));
      if (action.isUnclaimed(here)) appeal += APPEAL.points * action.pays.in(here);
      else if (isWanted || action.isHelpful(here)) appeal += APPEAL.help * action.works.in(here);
    }
    for (const thing of here.carried) {
      if (!place.surveys[walker.traits.holding(thing).id])
        appeal += isMarket ? APPEAL.newThingToTrade : APPEAL.newThing;
    }
    return appeal;
  };

  const goal = dice.weighted(ways, ([place, way]) =>
    way ? appealOf(place, way.distance) ** 2 / way.distance ** 1.5 : 0,
  );
  return goal ? routeTo(goal[0], ways) : [];
}
