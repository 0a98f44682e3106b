import type { Game, Snapshot, Turn } from "../../game/index.js";
import { tryStep } from "../../world/state/try-step.js";

const LONGEST_CUT = 32;

/**
 * Cuts runs of commands out of a list for as long as the rest still reaches `goal`. It yields after every attempt,
 * with the best list so far and the steps that it took, so that the caller decides when to stop.
 */
export function* shorten(game: Game, start: Snapshot, original: string[], goal: Turn) {
  let commands = original;
  let steps = 0;
  const isMet = ({ score, won }: Turn) => score === goal.score && won === goal.won;

  /** The part of `rest` that reaches the goal from `from`, if any does. */
  const reach = (from: Snapshot, rest: string[]) => {
    game.restore(from);
    for (const [index, command] of rest.entries()) {
      steps++;
      const turn = tryStep(game, command);
      if (turn && isMet(turn)) return rest.slice(0, index + 1);
      if (!turn || turn.done) break;
    }
    return null;
  };

  for (let before = Infinity; commands.length < before; ) {
    before = commands.length;
    const states = [start];
    const rooms: (number | undefined)[] = [];
    game.restore(start);
    for (const command of commands) {
      rooms.push(game.location?.id);
      game.step(command);
      states.push(game.snapshot());
    }
    // From the end, where attempts are cheap and the states before the cut stay true.
    for (let at = commands.length - 2; at >= 0; at--) {
      const loops = rooms
        .slice(at + 1, at + 1 + LONGEST_CUT)
        .flatMap((room, index) => (room === rooms[at] ? [at + 1 + index] : []));
      for (const end of new Set([...loops.slice(-1), ...loops.slice(0, 2).reverse()])) {
        const rest = reach(states[at], commands.slice(end));
        if (rest) {
          commands = [...commands.slice(0, at), ...rest];
          rooms.splice(at, end - at);
          rooms.length = commands.length;
        }
        yield { commands, steps };
        if (rest) break;
      }
    }
  }
}
