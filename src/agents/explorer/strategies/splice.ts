import type { Place } from "../archive/place.js";
import { type Observation, type Path, type State, stepsOf } from "../archive/state.js";
import type { Feature } from "../novelty/feature.js";
import { Navigator } from "../paths/navigator.js";
import { HARMLESS } from "../paths/shortener.js";
import type { Search } from "../search/search.js";
import { MOST_MISSED_PLACES, SPLICE_LAST_STEPS } from "../tuning.js";
import { makeRoomFor } from "./make-room-for.js";

/** A splice follows the other branch's every step, for when the walk itself matters, or its deeds, or only those of proven use. */
const MANNERS = ["literal", "deeds", "lean", "lean"] as const;

const keyOf = ({ from, command }: Path) => `${from.room} ${command}`;

/** Does, from where the cursor stands, what another branch has done and this one has not. */
export function splice(search: Search, donor: State, keep?: Feature): void {
  const { cursor, dice } = search;
  const navigator = new Navigator(search, keep);
  const missed = new Set<Place>();
  for (const { from, command } of errandsOf(donor, cursor.here, dice.pick(MANNERS))) {
    if (missed.size > MOST_MISSED_PLACES || cursor.isOver()) return;
    const action = from.actions.get(command);
    if (!navigator.goTo(from)) missed.add(from);
    else if (!navigator.play(command, action) && action?.fits(cursor.here)) makeRoomFor(search, action, keep);
  }
  navigator.goTo(donor.place);
}

function errandsOf(donor: State, here: Observation, manner: (typeof MANNERS)[number]): Path[] {
  const isLiteral = manner === "literal";
  const done = new Map<string, number>();
  for (const key of stepsOf(here.state.path).map(keyOf)) done.set(key, (done.get(key) ?? 0) + 1);
  let hasBegun = false;
  return stepsOf(donor.path).filter((step, index) => {
    const action = step.from.actions.get(step.command);
    const isTrimmed = index < (donor.base?.length ?? 0);
    const isDoubtful = action
      ? action.merit <= 0 && action.award === null && !/exit|take/.test(action.effect.kind)
      : step.command === HARMLESS;
    const mayOmit = manner === "lean" || (manner === "deeds" && !isTrimmed && (action?.merit ?? 0) < 0);
    if (isDoubtful && mayOmit && index < donor.length - SPLICE_LAST_STEPS) return false;
    if (action?.to && action.effect.kind === "exit" && !action.isUnclaimed(here))
      return isLiteral && hasBegun;
    const times = done.get(keyOf(step)) ?? 0;
    done.set(keyOf(step), times - 1);
    hasBegun ||= times <= 0;
    return times <= 0;
  });
}
