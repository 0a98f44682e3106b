import { commandsOf } from "../archive/state.js";
import { Cursor } from "../search/cursor.js";
import { SearchDice } from "../search/dice.js";
import { SHORTENING_SHARE, SHORTENING_STEPS } from "../tuning.js";
import { Shortener } from "./shortener.js";

/** The commands of the best state, shortened for as long as `mayGoOn` allows, and checked by replay. */
export async function finalPath(
  { game, origin, findings, moves }: Cursor,
  mayGoOn: () => Promise<boolean>,
): Promise<string[]> {
  const { best } = findings;
  const isReached = () => (game.turn.score ?? 0) === best.score && game.won === best.snapshot.turn.won;
  let steps = SHORTENING_STEPS + SHORTENING_SHARE * moves;
  const shortener = new Shortener(game, origin.snapshot, commandsOf(best.path), {
    isReached,
    progress: () => game.turn.score ?? 0,
    mayStep: () => steps-- > 0,
  });
  for (const _ of shortener.allCuts()) if (steps <= 0 || !(await mayGoOn())) break;

  // The shortener sees only the score, and might have made up for a cut by earning an award twice.
  const isHonest = (commands: string[]) => {
    game.restore(origin.snapshot);
    const cursor = new Cursor(game, new SearchDice(0), {
      moves: Infinity,
      states: Infinity,
      isLate: () => false,
    });
    for (const command of commands) cursor.send(command);
    return cursor.moves === commands.length;
  };
  const commands = isHonest(shortener.commands) ? shortener.commands : commandsOf(best.path);
  game.restore(origin.snapshot);
  for (const command of commands) game.step(command);
  if (!isReached())
    throw new Error(
      `The explorer reached a score of ${best.score}, but its commands replay to ${game.turn.score}.`,
    );
  return commands;
}
