import { type State, stepsOf } from "../archive/state.js";
import { hasEarned } from "../paths/award.js";
import { Navigator } from "../paths/navigator.js";
import type { SearchContext } from "../search/context.js";
import { MOST_LOST_AWARDS, REBUILD } from "../tuning.js";
import { collect, type Errand, errandsFor, runErrand } from "./collect.js";

/**
 * Cuts the best path off somewhere and earns the rest anew, with all that has been learned since. The best path was
 * found by accident, and may have lost the lamp or broken the egg on its way. So it also fits in an award that the
 * best path lacks, at a point where that can still be had.
 */
export function rebuild(context: SearchContext): void {
  const { cursor, dice } = context;
  const { root, archive } = cursor.focus;
  const { leader } = archive;
  const missed =
    dice.chance(REBUILD.withMissed) &&
    dice.weighted(
      errandsFor(context, leader),
      ({ action }) => (action.award?.points ?? 0) / (1 + action.insertions),
    );
  const kept = (leader.length - root.length) * Math.max(0, 1.2 * dice.fraction() - 0.2);
  if (!missed) cursor.retrace(leader.path, root.length + Math.floor(kept));
  else if (!insert(context, missed, leader)) return;
  if (dice.chance(REBUILD.inOrder) && !follow(context, leader)) return;
  collect(context);
}

/** Earns the award from earlier and earlier on the path, and at last in the way that it was first earned. */
function insert(context: SearchContext, errand: Errand, { path, length }: State) {
  const { cursor, dice } = context;
  const { root } = cursor.focus;
  errand.action.insertions++;
  for (let cuts = 0, kept = length - root.length; cuts < REBUILD.cuts; cuts++) {
    kept = Math.floor(kept * dice.fraction());
    cursor.retrace(path, root.length + kept);
    const spare = cursor.here.carried;
    if (runErrand(context, errand, spare) && !errand.action.isUnclaimed(cursor.here)) return true;
  }
  if (cursor.focus !== cursor.whole) return false;
  cursor.retrace(errand.action.witness);
  return true;
}

/** Earns another state's awards in its order, which is known to work. Says whether it has kept up. */
function follow(context: SearchContext, { path, awards }: State) {
  const { cursor } = context;
  const steps = stepsOf(path);
  const plan = awards.earned.flatMap((award, index) => {
    const witness = steps[award.at - 1];
    const action = witness.from.actions.get(award.command);
    const leg = steps.slice(awards.earned[index - 1]?.at ?? 0, award.at);
    return action ? { award, leg, place: witness.from, action, witness } : [];
  });
  let lost = 0;
  for (const [index, errand] of plan.entries()) {
    if (lost > MOST_LOST_AWARDS || cursor.isOver()) return false;
    const { here } = cursor;
    if (hasEarned(here.state.awards, errand.award)) continue;
    const spare = plan.slice(index).flatMap(({ action }) => action.effect.needs);
    if (runErrand(context, errand, spare)) continue;
    if (new Navigator(context).goTo(errand.leg[0].from))
      for (const { command } of errand.leg) cursor.send(command);
    if (cursor.here.state.score > here.state.score) continue;
    cursor.backTo(here);
    lost++;
  }
  return true;
}
