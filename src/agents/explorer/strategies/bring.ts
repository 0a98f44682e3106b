import type { State } from "../archive/state.js";
import type { TrialSite } from "../novelty/coverage.js";
import { Navigator } from "../paths/navigator.js";
import type { SearchContext } from "../search/context.js";
import { BLOCKED_SITE, LOADS } from "../tuning.js";
import { splice } from "./splice.js";

/** Picks a site, brings it things that it has not been tried with, and expands it: a door will meet its key. */
export function bring(context: SearchContext): void {
  const { cursor, dice, expander } = context;
  const { archive, coverage, features, places } = cursor;
  const things = [...features.portable.values()]
    .filter(({ isHolding }) => isHolding)
    .map(({ object }) => object);
  const blocked = new Set(
    places.all.filter((place) => cursor.obstacles.in(place).some(({ isExit }) => isExit)),
  );
  const site = dice.weighted(coverage.sites.values(), ({ place, feature, tried, attempts }) => {
    const weight = feature ? (feature.isPaired ? Math.min(1, feature.weight) ** 2 : 0) : 1;
    const isBlocked = weight > 0.2 && place && blocked.has(place);
    return (
      (Math.max(0, things.length - tried.size) * weight * (isBlocked ? BLOCKED_SITE : 1)) /
      (1 + attempts) ** 2
    );
  });
  if (!site) return;
  const { place, feature, tried } = site;
  const start = (place && archive.bestIn(place, feature ?? undefined)) ?? (feature && archive.best(feature));
  const wanted = new Set(things.filter((thing) => !tried.has(thing)));
  const before = tried.size;
  if (start && gather(context, site, start, wanted)) {
    expander.expand();
    if (place) expander.expandOpened();
  }
  if (tried.size === before) site.attempts++;
}

/** Whether the cursor has come to the site with some of the things. */
function gather(context: SearchContext, { place, feature }: TrialSite, start: State, wanted: Set<number>) {
  const { cursor, dice } = context;
  const navigator = new Navigator(context, feature ?? undefined);
  const isAtSite = () => (!place || navigator.goTo(place)) && (!feature || cursor.here.has(feature));
  // What the site's own branch has used up or left behind, another still holds.
  const holder = dice.chance(0.35) && cursor.archive.best(cursor.features.holding(dice.pick([...wanted])));
  cursor.jumpTo(holder || start);
  const brought = () => cursor.here.carried.filter((thing) => wanted.has(thing));
  let ready = cursor.here;
  const load = dice.pick(LOADS);
  const left = new Set(wanted);
  for (let failures = 0; failures < 3 && brought().length < load && !cursor.isOver(); ) {
    const { ways } = navigator;
    const thing = dice.weighted(left, (thing) => {
      const where = cursor.places.around(thing);
      if (cursor.here.carried.includes(thing)) return 0;
      return where && ways.has(where) ? 1 / (2 + (ways.get(where)?.distance ?? 0)) ** 2 : 0.001;
    });
    if (!thing) break;
    left.delete(thing);
    const count = brought().length;
    navigator.spare = brought();
    if (!navigator.fetch(thing) && count === 0)
      splice(context, navigator, cursor.features.holding(thing).witness);
    if (brought().length > count) ready = cursor.here;
    else {
      failures++;
      cursor.backTo(ready);
    }
  }
  navigator.spare = brought();
  if (navigator.spare.length === 0) return false;
  if (isAtSite()) return brought().length > 0;
  splice(context, navigator, start.path);
  return isAtSite() && brought().length > 0;
}
