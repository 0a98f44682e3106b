import { Navigator } from "../paths/navigator.js";
import type { Search } from "../search/search.js";
import { MOST_PATROL_STOPS } from "../tuning.js";

/** Takes a feature round the nearest exits that have always been blocked: a lever opens a door somewhere else. */
export function patrol(search: Search): void {
  const { cursor, dice, expander, trimmer } = search;
  const { archive, coverage, features, places } = cursor;
  const { patrols } = coverage;
  const target = dice.weighted(features.all, (feature) =>
    archive.best(feature) ? (feature.weight / (1 + (patrols.get(feature) ?? 0))) ** 3 : 0,
  );
  const start = target && archive.best(target);
  if (!start) return;
  patrols.set(target, (patrols.get(target) ?? 0) + 1);
  cursor.jumpTo(start);
  for (let turns = dice.pick([0, 0, 3, 10]); turns > 0 && cursor.send("wait"); turns--);
  const navigator = new Navigator(search);
  const left = new Set(places.all.filter((place) => places.blockedExits(place).length > 0));
  for (let stops = 0; stops < MOST_PATROL_STOPS && !cursor.isOver(); stops++) {
    const place = [...navigator.ways.keys()].find((place) => left.has(place));
    if (!place) return;
    left.delete(place);
    if (!navigator.goTo(place)) continue;
    const { here } = cursor;
    const hasOpened = places.blockedExits(place).some((direction) => {
      const hasLeft =
        cursor.send(direction) &&
        cursor.here.state.place !== place &&
        cursor.here.state.score >= here.state.score;
      if (hasLeft && cursor.hasDiscovered) trimmer.trim();
      cursor.backTo(here);
      return hasLeft;
    });
    if (hasOpened) expander.expand();
  }
}
