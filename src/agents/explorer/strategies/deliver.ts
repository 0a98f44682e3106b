import type { SearchPlace } from "../archive/graph.js";
import { Navigator } from "../paths/navigator.js";
import type { SearchContext } from "../search/context.js";
import { MOST_PRIZES, NEW_OFFER } from "../tuning.js";

const awardsIn = ({ notable }: SearchPlace) => [...notable].filter(({ award }) => award);

/**
 * Gathers the prizes, the things whose taking or use has paid, and expands a place that pays with them in hand.
 * Treasures belong in a case, and ingredients in one dish.
 */
export function deliver(context: SearchContext): void {
  const { cursor, dice, expander } = context;
  const { places, archive, coverage } = cursor;
  const withTools = dice.chance(0.5);
  const prizes = new Set(
    places.all
      .flatMap(awardsIn)
      .flatMap(({ effect: { takes, needs } }) => [
        ...(takes.length === 1 ? takes : []),
        ...(withTools ? needs : []),
      ]),
  );
  const goal = dice.weighted(
    places.all,
    (place) => awardsIn(place).filter(({ effect }) => effect.needs.length > 0).length ** 2,
  );
  if (!goal || prizes.size === 0) return;
  if (goal.isMarket && dice.chance(NEW_OFFER.chance) && offerNewThing(context, goal, prizes)) return;
  cursor.jumpTo(archive.leader);
  const navigator = new Navigator(context);
  navigator.spare = [...prizes];
  const left = new Set(prizes);
  for (let tries = 0; tries < MOST_PRIZES && left.size > 0 && !cursor.isOver(); tries++) {
    const prize = dice.pick([...left]);
    left.delete(prize);
    const before = cursor.here;
    if (!navigator.fetch(prize) || cursor.here.state.score < before.state.score) cursor.backTo(before);
  }
  if (!navigator.goTo(goal)) return;
  const load = cursor.here.carried.filter((thing) => prizes.has(thing)).sort();
  const delivery = `${goal.room} ${cursor.here.state.score} ${load}`;
  if (load.length === 0 || coverage.deliveries.has(delivery)) return;
  coverage.deliveries.add(delivery);
  expander.expand(undefined, { skips: false });
}

/**
 * Takes a thing to a market that has never been offered it, from any branch that has it: the best one may have lost
 * it. Once the award is known, an errand can earn it. Says whether there was such a thing.
 */
function offerNewThing(context: SearchContext, market: SearchPlace, prizes: Set<number>) {
  const { cursor, dice, expander } = context;
  const { archive, features, focus, whole } = cursor;
  const holding = dice.weighted(features.portable.values(), (holding) =>
    holding.isHolding && whole.coverage.count(market, holding) < 1 && archive.best(holding)
      ? (prizes.has(holding.object) ? NEW_OFFER.prize : 1) / (1 + holding.offers) ** 2
      : 0,
  );
  const holder = holding && archive.best(holding);
  if (!holder || !dice.chance(NEW_OFFER.patience / (1 + holding.offers))) return false;
  holding.offers++;
  // The first way to it is short, so the lamp has not yet burned down.
  if (focus === whole && dice.chance(0.5)) cursor.retrace(holding.witness);
  else cursor.jumpTo(holder);
  if (cursor.here.has(holding) && new Navigator(context, holding).goTo(market)) {
    expander.expand(1);
    expander.expandOpened();
  }
  return true;
}
