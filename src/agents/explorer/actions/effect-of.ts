import { factValue, type Outcome } from "../../../world/index.js";
import type { Cursor } from "../search/cursor.js";
import type { ActionKind, Effect } from "./effect.js";

/** Shorter words of a name, such as "of", do not point to it. */
const SHORTEST_NOUN = 3;

/** Being killed and waking elsewhere is no way to travel, and may be bad luck rather than the command's doing. */
export const isMishap = ({ moved, reward, done }: Outcome): boolean => moved && (reward < 0 || done);

/** Sums up a valid action of the cursor's present state. */
export function effectOf(cursor: Cursor, outcome: Outcome): Effect {
  const { game, here, features } = cursor;
  const { command, changes, moved } = outcome;
  const isHidden = (thing: number) => !features.isIn(thing, here.state.place.room);
  const takes: number[] = [];
  let stows = 0;
  let others = 0;
  let isSeated = false;
  for (const fact of changes) {
    const { isParent, object } = features.meaningOf(fact);
    const holder = isParent ? factValue(fact) : 0;
    if (isParent && object === game.player) isSeated = true;
    else if (here.carried.includes(object)) stows += Number(holder !== 0);
    else if (holder === game.player) takes.push(object);
    else if (holder !== 0 && features.portable.has(object) && !isHidden(object)) stows++;
    else others++;
  }
  let kind: ActionKind = stows > 1 || (stows > 0 && others === 0) ? "stow" : "deed";
  if (takes.length > 0) kind = "take";
  if (moved || isSeated) kind = isMishap(outcome) ? "deed" : "exit";

  return { kind, needs: namedBy(cursor, command), takes, changes };
}

/** The carried things that a command names. */
export function namedBy({ here, features }: Cursor, command: string): number[] {
  const words = command.split(/,? /).filter((word, index) => index > 0 && word.length >= SHORTEST_NOUN);
  // A parser that reads only six letters has its words cut short.
  const isNamed = (name: string) =>
    words.some((word) => word === name || (word.length >= 6 && name.startsWith(word)));
  return words.length > 0 ? here.carried.filter((thing) => features.wordsFor(thing).some(isNamed)) : [];
}
