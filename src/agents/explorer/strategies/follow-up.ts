import { type Fact, factValue, probeCount, tryActions, tryStep } from "../../../world/index.js";
import type { KnownAction } from "../archive/graph.js";
import type { Obstacle } from "../novelty/obstacles.js";
import type { SearchContext } from "../search/context.js";
import { MOST_REPEATS } from "../tuning.js";

/** Plays an action for as long as it brings something new, and expands what it changes in the room. */
export function followUp(context: SearchContext, action: KnownAction, depth: number): void {
  const { cursor, trimmer, expander, log, dice } = context;
  const { here } = cursor;
  const isDeed = action.effect.kind === "deed";
  const replies = new Set<string>();
  // A reply that keeps changing may be a fight, which is won by going on.
  const mayGoOn = dice.chance(1 / Math.sqrt(1 + action.repetitions++));
  const playAgain = () => {
    if (!mayGoOn) return cursor.play(action);
    return (
      cursor.send(action.command) || (cursor.hasEnded && cursor.send("wait") && cursor.send(action.command))
    );
  };
  for (
    let repeats = 0;
    repeats < MOST_REPEATS && (repeats === 0 ? cursor.play(action) : playAgain());
    repeats++
  ) {
    if (cursor.hasDiscovered) {
      trimmer.trim();
      return;
    }
    if (cursor.here.state.place !== here.state.place) return;
    const { isFresh, here: after } = cursor;
    const [reply] = cursor.game.turn.text.split("\n", 1);
    const isNews =
      isFresh || (repeats === 0 && (isDeed || after.nearby.some((feature) => !here.has(feature))));
    if (depth > 0 && isNews && log.claim()) expander.expand(depth - 1);
    cursor.backTo(after);
    if (action.effect.kind === "stow") operate(context, action, depth);
    const isAnother =
      replies.size < replies.add(reply).size && !(repeats > 0 && cursor.obstacles.isRefusal(reply));
    const isVaried = mayGoOn && (isAnother || (replies.size > 2 && 2 * replies.size > repeats));
    if (!isDeed || !(isFresh || isVaried)) return;
  }
}

/** Something has just been put into another thing: shuts that or turns it on, and if it is a fixture, tries all else in the room. */
function operate({ cursor, trimmer, expander, log }: SearchContext, { effect }: KnownAction, depth: number) {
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
    else if (depth > 0 && cursor.isFresh && log.claim()) expander.expand(0);
    cursor.backTo(here);
  }
}

/** Tries obstacles again, and follows up any that give way. Says whether any had a new reply. */
export function retry(context: SearchContext, obstacles: Obstacle[], depth = 1): boolean {
  const { cursor, knownActions } = context;
  const { here, game } = cursor;
  const before = probeCount();
  const changed = obstacles.filter(({ command }) => {
    const turn = tryStep(game, command);
    cursor.backTo(here);
    return turn && !cursor.obstacles.isRefusal(turn.text);
  });
  const outcomes =
    changed.length > 0
      ? tryActions(
          game,
          changed.map(({ command }) => command),
        )
      : [];
  cursor.probes += probeCount() - before;
  for (const outcome of outcomes) {
    const isKnown = here.state.place.actions.has(outcome.command);
    const action = knownActions.learn(outcome);
    if (!isKnown)
      for (const fact of outcome.changes) cursor.features.meaningOf(fact).isCaused ||= !outcome.done;
    followUp(context, action, depth);
    cursor.backTo(here);
  }
  return changed.length > 0;
}
