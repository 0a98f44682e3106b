import type { SearchPlace } from "../archive/graph.js";
import { Navigator } from "../paths/navigator.js";
import type { SearchContext } from "../search/context.js";
import { MOST_PRIZES } from "../tuning.js";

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
