import { makeRoomFor } from "./make-room-for.js";
import type { Place } from "./place.js";
import { type Position, type Standing, stepsOf, type Trail } from "./position.js";
import type { Search } from "./search.js";
import { HARMLESS } from "./shortener.js";
import type { Trait } from "./trait.js";
import { Traveller } from "./traveller.js";

/** A graft is given up when more places than this are out of reach. */
const MOST_MISSED = 4;
/** A graft follows the other branch's every step, for when the walk itself matters, or its deeds, or only those of proven use. */
const MANNERS = ["literal", "deeds", "lean", "lean"] as const;
/** These made the other branch what it is, so they are followed even if they have been needless before. */
const LAST_STEPS = 2;

const keyOf = ({ from, command }: Trail) => `${from.room} ${command}`;

/** Does, from where the walker stands, what another branch has done and this one has not. */
export function graft(search: Search, donor: Position, keep?: Trait): void {
  const { walker, dice } = search;
  const traveller = new Traveller(search, keep);
  const missed = new Set<Place>();
  for (const { from, command } of errandsOf(donor, walker.here, dice.pick(MANNERS))) {
    if (missed.size > MOST_MISSED || walker.isOver()) return;
    const action = from.actions.get(command);
    if (!traveller.goTo(from)) missed.add(from);
    else if (!traveller.play(command, action) && action?.fits(walker.here)) makeRoomFor(search, action, keep);
  }
  traveller.goTo(donor.place);
}

function errandsOf(donor: Position, here: Standing, manner: (typeof MANNERS)[number]): Trail[] {
  const isLiteral = manner === "literal";
  const done = new Map<string, number>();
  for (const key of stepsOf(here.position.trail).map(keyOf)) done.set(key, (done.get(key) ?? 0) + 1);
  let hasBegun = false;
  return stepsOf(donor.trail).filter((step, index) => {
    const action = step.from.actions.get(step.command);
    const isTidied = index < (donor.base?.length ?? 0);
    const isDoubtful = action
      ? action.merit <= 0 && action.award === null && !/exit|take/.test(action.lesson.kind)
      : step.command === HARMLESS;
    const mayOmit = manner === "lean" || (manner === "deeds" && !isTidied && (action?.merit ?? 0) < 0);
    if (isDoubtful && mayOmit && index < donor.length - LAST_STEPS) return false;
    if (action?.to && action.lesson.kind === "exit" && !action.isUnclaimed(here))
      return isLiteral && hasBegun;
    const times = done.get(keyOf(step)) ?? 0;
    done.set(keyOf(step), times - 1);
    hasBegun ||= times <= 0;
    return times <= 0;
  });
}
