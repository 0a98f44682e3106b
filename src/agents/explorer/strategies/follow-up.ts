import { type Fact, factValue } from "../../../world/index.js";
import type { Action } from "../archive/graph.js";
import type { Context } from "../search/context.js";
import { MOST_REPEATS } from "../tuning.js";

/** Plays an action for as long as it brings something new, and expands what it changes in the room. */
export function followUp(context: Context, action: Action, depth: number): void {
  const { cursor, trimmer, expander, log, dice } = context;
  const { here } = cursor;
  const replies = new Set<string>();
  // A reply that keeps changing may be a fight, which is won by going on.
  const mayGoOn = dice.chance(1 / Math.sqrt(1 + action.repetitions++));
  const play = (repeats: number) =>
    repeats > 0 && mayGoOn ? cursor.send(action.command) : cursor.play(action);
  for (let repeats = 0; repeats < MOST_REPEATS && play(repeats); repeats++) {
    if (cursor.hasDiscovered) {
      trimmer.trim();
      return;
    }
    if (cursor.here.state.place !== here.state.place) return;
    const { isFresh } = cursor;
    const changesRoom = cursor.here.nearby.some((feature) => !here.has(feature));
    if (repeats === 0 && depth > 0 && changesRoom && log.isDue()) expander.expand(depth - 1);
    if (action.effect.kind === "stow") operate(context, action, depth);
    const [reply] = cursor.game.turn.text.split("\n", 1);
    const isVaried = mayGoOn && !replies.has(reply);
    replies.add(reply);
    if (!(isFresh || isVaried) || action.effect.kind !== "deed") return;
  }
}

/** Something has just been put into another thing: shuts that or turns it on, and if it is a fixture, tries all else in the room. */
function operate({ cursor, trimmer, expander, log }: Context, { effect }: Action, depth: number) {
  const { here, features, places } = cursor;
  const holders = effect.changes
    .filter((fact) => features.meaningOf(fact).isParent)
    .map(factValue)
    .filter((holder) => holder !== 0 && !places.isRoom(holder));
  const isOnFixture = holders.some((holder) => !features.portable.has(holder));
  const concerns = (fact: Fact) => holders.includes(features.meaningOf(fact).object);
  for (const action of [...here.state.place.actions.values()]) {
    const { kind, needs, changes } = action.effect;
    const isRelated = changes.some(concerns) || (isOnFixture && needs.length === 0);
    if (kind !== "deed" || !isRelated || !action.fits(here) || !cursor.play(action)) continue;
    if (cursor.hasDiscovered) trimmer.trim();
    else if (depth > 0 && cursor.isFresh && log.isDue()) expander.expand(0);
    cursor.backTo(here);
  }
}
