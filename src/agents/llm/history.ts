import { excerpt, newestThatFit } from "./fit.js";
import type { HistorySizes } from "./options.js";

/** A command with its result. A whole `/goto` is one move. */
export interface Move {
  readonly command: string;
  readonly result: string;
}

export const describeMove = ({ command, result }: Move, kept: number) =>
  kept > 0 ? `> ${command} -> ${excerpt(result, kept)}` : `> ${command}`;

/** The latest moves, oldest first, with less of each result the older it is. */
export function describeHistory(moves: readonly Move[], sizes: HistorySizes, room: number): string {
  const { historyMoves, recentMoves, recentChars, olderMoves, olderChars } = sizes;
  const shown = moves.slice(Math.max(0, moves.length - historyMoves));
  const kept = (age: number) => (age <= recentMoves ? recentChars : age <= olderMoves ? olderChars : 0);
  return newestThatFit(shown, room, (move, age) => describeMove(move, kept(age))).join("\n");
}
