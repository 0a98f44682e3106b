import type { KnownAction, SearchPlace } from "../archive/graph.js";
import type { ObservedState } from "../archive/state.js";
import { Navigator } from "../paths/navigator.js";
import type { SearchContext } from "../search/context.js";
import { ERRAND_PATIENCE, MOST_FAILED_ERRANDS, OUT_OF_REACH, REBUILD_FROM_MISSED } from "../tuning.js";
import { splice } from "./splice.js";

/** A trip for an award that another branch has earned. */
interface Errand {
  readonly place: SearchPlace;
  readonly action: KnownAction;
}

/** That a treasure is lost on one branch says nothing of what it earns on another, where it is in hand. */
const footingOf = (action: KnownAction, here: ObservedState) =>
  action.effect.needs.length > 0 && action.fits(here) ? "equipped" : "other";

const isPromising = ({ action }: Errand) => action.failures.equipped < ERRAND_PATIENCE;

/**
 * Goes after the points that other branches have earned and this one has not, nearest first. An errand that earns
 * nothing is taken back whole, so the path stays short.
 */
export function collect(context: SearchContext): void {
  const { cursor, dice } = context;
  const givenUp = new Set<KnownAction>();
  const putOff = new Set<KnownAction>();
  let urgent: Errand | undefined;
  for (let failures = 0; failures < MOST_FAILED_ERRANDS && !cursor.isOver(); ) {
    const { here } = cursor;
    const errands = cursor.places.all.flatMap((place) =>
      [...place.notable]
        .filter((action) => !givenUp.has(action) && action.isUnclaimed(here))
        .map((action) => ({ place, action })),
    );
    const errand = urgent ?? chooseErrand(context, errands);
    if (!errand) return;
    urgent = undefined;
    const { action } = errand;
    const footing = footingOf(action, here);
    const promising = errands.filter(isPromising);
    const spare = promising.flatMap(({ action }) => action.effect.needs);
    if (!dice.chance(ERRAND_PATIENCE / (1 + action.failures[footing]))) givenUp.add(action);
    else if (runErrand(context, errand, spare)) {
      action.failures[footing] = 0;
      if (putOff.has(action) || cursor.here.state.score >= cursor.archive.leader.score) continue;
      // What was put down to make room should have been delivered first.
      urgent = promising.find((other) => isDropped(other, here, cursor.here));
      if (!urgent) continue;
      putOff.add(action);
      cursor.backTo(here);
    } else {
      action.failures[footing]++;
      failures++;
      givenUp.add(action);
    }
  }
}

const isDropped = ({ action }: Errand, before: ObservedState, after: ObservedState) =>
  action.effect.kind === "stow" && action.isUnclaimed(after) && action.fits(before) && !action.fits(after);

function chooseErrand(context: SearchContext, errands: Errand[]) {
  const { here, places } = context.cursor;
  const { ways } = new Navigator(context);
  const distanceTo = (place?: SearchPlace) =>
    place && ways.has(place) ? (ways.get(place)?.distance ?? 0) : OUT_OF_REACH;
  return context.dice.weighted(errands, ({ place, action }) => {
    const distance = action.effect.needs
      .filter((thing) => !here.carried.includes(thing))
      .reduce((sum, thing) => sum + distanceTo(places.around(thing)), distanceTo(place));
    return (action.award?.points ?? 0) / (1 + action.failures[footingOf(action, here)]) / (3 + distance) ** 3;
  });
}

/** Goes straight for the points, and failing that, does more and more of what the branch that earned them did. */
function runErrand(context: SearchContext, { place, action }: Errand, spare: number[]) {
  const { cursor } = context;
  const { here } = cursor;
  const { needs, takes } = action.effect;
  const attempts = [
    // Points for taking a thing are paid wherever it has ended up.
    (navigator: Navigator) =>
      takes.length === 1 && cursor.places.around(takes[0]) !== place && navigator.fetch(takes[0]),
    (navigator: Navigator) =>
      needs.every((thing) => navigator.fetch(thing)) && navigator.goTo(place) && navigator.perform(action),
    (navigator: Navigator) => splice(context, navigator, action.witness, { literal: 2, deeds: 3 }),
    (navigator: Navigator) => splice(context, navigator, action.witness),
  ];
  return attempts.some((attempt) => {
    const navigator = new Navigator(context);
    navigator.spare = [...needs, ...spare];
    attempt(navigator);
    if (cursor.here.state.score > here.state.score) return true;
    cursor.backTo(here);
    return false;
  });
}

/**
 * Cuts the best path off somewhere and earns the rest anew, with all that has been learned since. The best path was
 * found by accident, and may have lost the lamp or broken the egg on its way. So it also begins with the way to an
 * award that the best path lacks, which keeps that mistake from being made again.
 */
export function rebuild(context: SearchContext): void {
  const { cursor, dice } = context;
  const { root, archive } = cursor.focus;
  const missed = cursor.focus === cursor.whole && dice.chance(REBUILD_FROM_MISSED) && missedAward(context);
  const { path, length } = archive.leader;
  const kept = (length - root.length) * Math.max(0, 1.2 * dice.fraction() - 0.2);
  if (missed) cursor.retrace(missed.witness);
  else cursor.retrace(path, root.length + Math.floor(kept));
  collect(context);
}

function missedAward({ cursor, dice }: SearchContext) {
  const best = { state: cursor.archive.leader };
  return dice.weighted(
    cursor.places.all.flatMap(({ notable }) => [...notable]),
    (action) => (action.isUnclaimed(best) ? (action.award?.points ?? 0) : 0),
  );
}
