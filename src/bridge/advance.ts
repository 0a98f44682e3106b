import type { Turn } from "../game/index.js";
import { EmulatorHaltedError } from "../zmachine/index.js";
import type { Session } from "./session.js";

/** A command to play, a seed to reset with, or null to leave the game as it is. */
export type Move = string | number | null;

/**
 * Returns the texts, and six numbers for each game in one flat list, which Python reads fastest. A fault is a
 * result here, so that the rest of a batch is not lost.
 */
export function advance(sessions: Session[], moves: Move[]): [string[], number[]] {
  const numbers: number[] = [];
  const texts = sessions.map((session, i) => {
    const move = moves[i];
    let turn: Turn;
    let halted = false;
    try {
      if (move === null) turn = session.game.turn;
      else turn = typeof move === "string" ? session.step(move) : session.reset(move);
    } catch (error) {
      if (!(error instanceof EmulatorHaltedError)) throw error;
      turn = { ...session.game.turn, text: error.message, reward: 0, done: false, won: false };
      halted = true;
    }
    numbers.push(turn.reward, turn.moves ?? 0, turn.score ?? 0, +turn.done, +turn.won, +halted);
    return turn.text;
  });
  return [texts, numbers];
}
