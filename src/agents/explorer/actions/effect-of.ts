import { factValue, type Outcome } from "../../../world/index.js";
import type { Cursor } from "../search/cursor.js";
import type { ActionKind, Effect } from "./action.js";

/** Shorter words of a name, such as "of", do not point to it. */
const SHORTEST_NOUN = 3;

/** Being killed and waking elsewhere is no way to travel, and may be bad luck rather than the command's doing. */
export const isMishap = ({ moved, reward, done }: Outcome): boolean => moved && (reward < 0 || done);

/** Sums up a valid action of the cursor's present state. */
export function effectOf({ game, here, features }: Cursor, outcome: Outcome): Effect {
  const { command, changes, moved } = outcome;
  const isHidden = (thing: number) => !features.isIn(thing, here.state.place.room);
  const takes: number[] = [];
  let stows = 0;
  let others = 0;
  for (const fact of changes) {
    const { isParent, object } = features.meaningOf(fact);
    const holder = isParent ? factValue(fact) : 0;
    if (here.carried.includes(object)) stows += Number(holder !== 0);
    else if (holder === game.player) takes.push(object);
    else if (holder !== 0 && features.portable.has(object) && !isHidden(object)) stows++;
    else others++;
  }
  let kind: ActionKind = stows > 1 || (stows > 0 && others === 0) ? "stow" : "deed";
  if (takes.length > 0) kind = "take";
  if (moved) kind = isMishap(outcome) ? "deed" : "exit";

  const words = command.split(/,? /).filter((word, index) => index > 0 && word.length >= SHORTEST_NOUN);
  const isNamed = (thing: number) =>
    game
      .objectName(thing)
      .toLowerCase()
      .split(" ")
      .some((word) => words.includes(word));
  return { kind, needs: words.length > 0 ? here.carried.filter(isNamed) : [], takes, changes: changes };
}
