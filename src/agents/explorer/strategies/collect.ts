import type { KnownAction, Path, SearchPlace } from "../archive/graph.js";
import type { ObservedState, State } from "../archive/state.js";
import { Navigator } from "../paths/navigator.js";
import type { SearchContext } from "../search/context.js";
import { ERRAND_PATIENCE, MOST_FAILED_ERRANDS, OUT_OF_REACH, RETREAT } from "../tuning.js";
import { splice } from "./splice.js";

/** A trip for an award that another branch has earned. */
export interface Errand {
  readonly place: SearchPlace;
  readonly action: KnownAction;
  /** A path that ends by earning it. By default, the shortest. */
  readonly witness?: Path;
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
  /** The last errand that paid, with the state before it. */
  let last: { action: KnownAction; before: ObservedState } | undefined;
  let trap: KnownAction | undefined;
  for (let failures = 0; failures < MOST_FAILED_ERRANDS && !cursor.isOver(); ) {
    const { here } = cursor;
    const errands = errandsFor(context, here.state).filter(({ action }) => !givenUp.has(action));
    const errand = urgent ?? chooseErrand(context, errands);
    if (!errand && trap) {
      givenUp.delete(trap);
      trap = undefined;
      continue;
    }
    if (!errand) return;
    urgent = undefined;
    const { action } = errand;
    const footing = footingOf(action, here);
    const promising = errands.filter(isPromising);
    const spare = promising.flatMap(({ action }) => action.effect.needs);
    if (!dice.chance(ERRAND_PATIENCE / (1 + action.failures[footing]))) givenUp.add(action);
    else if (runErrand(context, errand, spare)) {
      action.failures[footing] = 0;
      last = { action, before: here };
      if (putOff.has(action) || cursor.here.state.score >= cursor.archive.leader.score) continue;
      // What was put down to make room should have been delivered first.
      urgent = promising.find((other) => isDropped(other, here, cursor.here));
      if (!urgent) continue;
      putOff.add(action);
      last = undefined;
      cursor.backTo(here);
    } else if (last && !canGoBack(context, last.before) && dice.chance(RETREAT)) {
      // The last errand led into a trap, so it is left for the end.
      givenUp.add(last.action);
      trap = last.action;
      failures++;
      cursor.backTo(last.before);
      last = undefined;
    } else {
      last = undefined;
      action.failures[footing]++;
      failures++;
      givenUp.add(action);
    }
  }
}

/** The known awards that a state lacks. */
export const errandsFor = ({ cursor }: SearchContext, state: State): Errand[] =>
  cursor.places.all.flatMap((place) =>
    [...place.notable].filter((action) => action.isUnclaimed({ state })).map((action) => ({ place, action })),
  );

function canGoBack(context: SearchContext, { state }: ObservedState) {
  const { here } = context.cursor;
  const isBack = new Navigator(context).goTo(state.place);
  context.cursor.backTo(here);
  return isBack;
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
export function runErrand(context: SearchContext, errand: Errand, spare: number[]): boolean {
  const { place, action, witness = action.witness } = errand;
  const { cursor } = context;
  const { here } = cursor;
  const { needs, takes } = action.effect;
  const attempts = [
    // Points for taking a thing are paid wherever it has ended up.
    (navigator: Navigator) =>
      takes.length === 1 && cursor.places.around(takes[0]) !== place && navigator.fetch(takes[0]),
    (navigator: Navigator) =>
      needs.every((thing) => navigator.fetch(thing)) && navigator.goTo(place) && navigator.perform(action),
    (navigator: Navigator) => splice(context, navigator, witness, { literal: 2, deeds: 3 }),
    (navigator: Navigator) => splice(context, navigator, witness),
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
