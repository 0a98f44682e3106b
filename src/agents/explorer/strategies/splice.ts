import type { Path, SearchPlace } from "../archive/graph.js";
import { type ObservedState, stepsOf } from "../archive/state.js";
import type { Navigator } from "../paths/navigator.js";
import type { SearchContext } from "../search/context.js";
import { MOST_MISSED_PLACES, SPLICE_SPAN } from "../tuning.js";

/** How many of the other path's last steps are followed to the letter, and how many deeds before those. */
interface Span {
  literal: number;
  deeds: number;
}

/**
 * Does, from where the cursor stands, what another path has done and this one has not. It walks between the deeds
 * by the map and fetches what they name. The last steps are followed to the letter, as their timing may matter.
 */
export function splice(
  { cursor, dice }: SearchContext,
  navigator: Navigator,
  donor: Path | null,
  span: Span = { literal: dice.pick(SPLICE_SPAN.literal), deeds: dice.pick(SPLICE_SPAN.deeds) },
): void {
  const steps = stepsOf(donor);
  const literal = steps.splice(-span.literal);
  const deeds =
    span.deeds > 0
      ? missingDeeds(steps, cursor.here, dice.chance(0.7), span.deeds > 3 && dice.chance(0.4))
      : [];
  const missed = new Set<SearchPlace>();
  const chosen = deeds.slice(Math.max(0, deeds.length - span.deeds));
  const { spare } = navigator;
  const plan = [...chosen, ...literal];
  const needsOf = ({ from, command }: Path) => from.actions.get(command)?.effect.needs ?? [];
  for (const [index, step] of plan.entries()) {
    if (missed.size > MOST_MISSED_PLACES || cursor.isOver()) return;
    const { from, command } = step;
    const action = from.actions.get(command);
    if (index < chosen.length && action?.isDone(cursor.here) && !action.isUnclaimed(cursor.here)) continue;
    navigator.spare = [...spare, ...plan.slice(index).flatMap(needsOf)];
    if (!needsOf(step).every((thing) => navigator.fetch(thing))) continue;
    if (!navigator.goTo(from)) missed.add(from);
    else if (action) navigator.perform(action);
    else navigator.play(command);
  }
}

/** With `isLean`, only those that discoveries have needed. */
function missingDeeds(steps: Path[], here: ObservedState, isLean: boolean, withTakes: boolean): Path[] {
  const done = new Map<unknown, number>();
  const keyOf = ({ from, command }: Path) => from.actions.get(command) ?? command;
  for (let step = here.state.path; step; step = step.previous)
    done.set(keyOf(step), (done.get(keyOf(step)) ?? 0) + 1);
  return steps.filter((step) => {
    const action = step.from.actions.get(step.command);
    if (action?.isUnclaimed(here)) return true;
    if (action?.to && action.effect.kind === "exit") return false;
    const isTake = action ? action.effect.kind === "take" : step.command.startsWith("take ");
    if (isTake ? !withTakes : isLean && (action?.merit ?? 0) <= 0) return false;
    const times = done.get(keyOf(step)) ?? 0;
    done.set(keyOf(step), times - 1);
    return times <= 0;
  });
}
