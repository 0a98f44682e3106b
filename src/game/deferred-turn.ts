import type { Turn } from "./turn.js";

type Counts = Pick<Turn, "score" | "moves">;

/** A turn whose score and move count are worked out when first read. It copies, compares and prints as any other. */
export function deferredTurn(
  { text, reward, done, won }: Omit<Turn, keyof Counts>,
  count: () => Counts,
): Turn {
  let counts: Counts | undefined;
  const turn = {
    text,
    reward,
    get score() {
      counts ??= count();
      return counts.score;
    },
    get moves() {
      counts ??= count();
      return counts.moves;
    },
    done,
    won,
  };
  return Object.defineProperty(turn, Symbol.for("nodejs.util.inspect.custom"), {
    value: () => ({ ...turn }),
  });
}
