import { factValue, type Outcome } from "../../../world/index.js";
import type { Cursor } from "../search/cursor.js";
import type { ActionEffect, ActionKind } from "./effect.js";
import { namedIn } from "./named-in.js";

/** Being killed and waking elsewhere is no way to travel, and may be bad luck rather than the command's doing. */
export const isMishap = ({ moved, reward, done }: Outcome): boolean => moved && (reward < 0 || done);

/** Sums up a valid action of the cursor's present state. */
export function effectOf(cursor: Cursor, outcome: Outcome): ActionEffect {
  const { game, here, features } = cursor;
  const { command, changes, moved } = outcome;
  const isHidden = (thing: number) => !features.isIn(thing, here.state.place.room);
  const takes: number[] = [];
  const released: number[] = [];
  let stows = 0;
  let others = 0;
  let isSeated = false;
  for (const fact of changes) {
    const { isParent, object } = features.meaningOf(fact);
    const holder = isParent ? factValue(fact) : 0;
    if (isParent && object === game.player) isSeated = true;
    else if (here.carried.includes(object)) {
      if (holder !== 0) released.push(object);
    } else if (holder === game.player) takes.push(object);
    else if (holder !== 0 && features.portable.has(object) && !isHidden(object)) stows++;
    else others++;
  }
  stows += released.length;
  let kind: ActionKind = stows > 1 || (stows > 0 && others === 0) ? "stow" : "deed";
  if (takes.length > 0) kind = "take";
  if (moved || isSeated) kind = isMishap(outcome) ? "deed" : "exit";

  const needs = namedBy(cursor, command);
  // The parser may know a thing by a word that is not in its name.
  if (kind === "stow" && needs.length === 0 && released.length === 1 && !/ all\b/.test(command))
    needs.push(released[0]);
  return { kind, needs, takes, changes };
}

/** The carried things that a command names. */
export function namedBy({ here, features, world }: Cursor, command: string): number[] {
  const { carried, state } = here;
  const around = world.contentsOf(state.place.room).flatMap((thing) => [thing, ...world.contentsOf(thing)]);
  const isNamed = namedIn(
    command,
    [...carried, ...around].map((thing) => features.wordsFor(thing)),
  );
  return carried.filter((_, index) => isNamed[index]);
}
