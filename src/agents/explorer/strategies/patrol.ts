import { Navigator } from "../paths/navigator.js";
import type { SearchContext } from "../search/context.js";
import { MOST_PATROL_STOPS, WAITS } from "../tuning.js";
import { retry } from "./follow-up.js";

/** Takes a feature round the nearest obstacles: a lever opens a door somewhere else. */
export function patrol(context: SearchContext): void {
  const { cursor, dice } = context;
  const { archive, coverage, features, places, obstacles } = cursor;
  const holds = (things: number[]) => things.every((thing) => cursor.here.carried.includes(thing));
  const { patrols } = coverage;
  const target = dice.weighted(features.all, (feature) =>
    !feature.isScene && archive.best(feature)
      ? (Math.min(1, feature.weight) / (1 + (patrols.get(feature) ?? 0))) ** 3
      : 0,
  );
  const start = target && archive.best(target);
  if (!start) return;
  patrols.set(target, (patrols.get(target) ?? 0) + 1);
  cursor.jumpTo(start);
  cursor.wait(dice.pick(WAITS));
  const navigator = new Navigator(context);
  const left = new Set(places.all.filter((place) => obstacles.in(place).length > 0));
  const mayFetch = dice.chance(0.5);
  for (let stops = 0; stops < MOST_PATROL_STOPS && !cursor.isOver(); stops++) {
    const place = navigator.nearest(left);
    if (!place) return;
    left.delete(place);
    const lacking = obstacles.in(place).filter(({ needs }) => !holds(needs));
    const before = cursor.here;
    if (mayFetch && lacking.length > 0 && dice.chance(0.5)) {
      navigator.spare = dice.pick(lacking).needs;
      if (!navigator.spare.every((thing) => navigator.fetch(thing))) cursor.backTo(before);
    }
    if (navigator.goTo(place))
      retry(
        context,
        obstacles.in(place).filter(({ needs }) => holds(needs)),
      );
  }
}
