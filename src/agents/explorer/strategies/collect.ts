import type { KnownAction, SearchPlace } from "../archive/graph.js";
import { commandsOf } from "../archive/state.js";
import { Navigator } from "../paths/navigator.js";
import type { SearchContext } from "../search/context.js";
import { ERRAND_PATIENCE, MOST_FAILED_ERRANDS, OUT_OF_REACH } from "../tuning.js";
import { splice } from "./splice.js";

/**
 * Goes after the points that other branches have earned and this one has not, nearest first. An errand that earns
 * nothing is taken back whole, so the path stays short.
 */
export function collect(context: SearchContext): void {
  const { cursor, dice } = context;
  const given = new Set<KnownAction>();
  for (let failures = 0; failures < MOST_FAILED_ERRANDS && !cursor.isOver(); ) {
    const { here } = cursor;
    const { ways } = new Navigator(context);
    const errands = cursor.places.all.flatMap((place) =>
      [...place.notable]
        .filter((action) => !given.has(action) && action.isUnclaimed(here))
        .map((action) => ({ place, action })),
    );
    const distanceTo = (place?: SearchPlace) =>
      place && ways.has(place) ? (ways.get(place)?.distance ?? 0) : OUT_OF_REACH;
    const errand = dice.weighted(errands, ({ place, action }) => {
      const lacking = action.effect.needs.filter((thing) => !here.carried.includes(thing));
      const distance = lacking.reduce(
        (sum, thing) => sum + distanceTo(cursor.places.around(thing)),
        distanceTo(place),
      );
      return (action.award?.points ?? 0) / (1 + action.failures) / (3 + distance) ** 3;
    });
    if (!errand) return;
    const { place, action } = errand;
    const spare = errands.flatMap(({ action }) =>
      action.failures < ERRAND_PATIENCE ? action.effect.needs : [],
    );
    if (!dice.chance(ERRAND_PATIENCE / (1 + action.failures))) given.add(action);
    else if (runErrand(context, place, action, spare)) action.failures = 0;
    else {
      action.failures++;
      failures++;
      given.add(action);
    }
  }
}

/** Goes straight for the points, and failing that, does more and more of what the branch that earned them did. */
function runErrand(context: SearchContext, place: SearchPlace, action: KnownAction, spare: number[]) {
  const { cursor } = context;
  const { here } = cursor;
  const { needs } = action.effect;
  const attempts = [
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
 * found by accident, and may have lost the lamp or broken the egg on its way.
 */
export function rebuild(context: SearchContext): void {
  const { cursor, dice } = context;
  const { root, archive } = cursor.focus;
  const commands = commandsOf(archive.leader.path).slice(root.length);
  const kept = Math.floor(commands.length * Math.max(0, 1.2 * dice.fraction() - 0.2));
  cursor.jumpTo(root);
  commands.slice(0, kept).every((command) => cursor.send(command));
  collect(context);
}
