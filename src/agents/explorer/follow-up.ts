import { type Fact, factValue } from "../../world/index.js";
import type { Action } from "./action.js";
import type { Search } from "./search.js";

/** Digging, chopping and waiting may show their worth only after several turns. */
const MOST_REPEATS = 12;

/** Plays an action for as long as it brings something new, and surveys what it changes in the room. */
export function followUp(search: Search, action: Action, depth: number): void {
  const { walker, tidier, surveyor, log } = search;
  const { here } = walker;
  for (let repeats = 0; repeats < MOST_REPEATS && walker.play(action); repeats++) {
    if (walker.hasDiscovered) {
      tidier.tidy();
      return;
    }
    if (walker.here.position.place !== here.position.place) return;
    const { isFresh } = walker;
    const changesRoom = walker.here.nearby.some((trait) => !here.has(trait));
    if (repeats === 0 && depth > 0 && changesRoom && log.isDue()) surveyor.survey(depth - 1);
    if (action.lesson.kind === "stow") operate(search, action, depth);
    if (!isFresh || action.lesson.kind !== "deed") return;
  }
}

/** Something has just been put into another thing: shuts that or turns it on, and if it is a fixture, tries all else in the room. */
function operate({ walker, tidier, surveyor, log }: Search, { lesson }: Action, depth: number) {
  const { here, traits, places } = walker;
  const holders = lesson.effects
    .filter((fact) => traits.meaningOf(fact).isParent)
    .map(factValue)
    .filter((holder) => holder !== 0 && !places.isRoom(holder));
  const isOnFixture = holders.some((holder) => !traits.portable.has(holder));
  const concerns = (fact: Fact) => holders.includes(traits.meaningOf(fact).object);
  for (const action of [...here.position.place.actions.values()]) {
    const { kind, needs, effects } = action.lesson;
    const isRelated = effects.some(concerns) || (isOnFixture && needs.length === 0);
    if (kind !== "deed" || !isRelated || !action.fits(here) || !walker.play(action)) continue;
    if (walker.hasDiscovered) tidier.tidy();
    else if (depth > 0 && walker.isFresh && log.isDue()) surveyor.survey(0);
    walker.backTo(here);
  }
}
