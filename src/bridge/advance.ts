import type { Turn } from "../game/index.js";
import { EmulatorHaltedError } from "../zmachine/index.js";
import type { Session } from "./session.js";

/**
 * Plays a command in each game, or resets it with a seed. Returns the texts, and six numbers for each game in
 * one flat list, which Python reads fastest. A fault is a result here, so that the rest of a batch is not lost.
 */
export function advance(sessions: Session[], moves: (string | number)[]): [string[], number[]] {
  const numbers: number[] = [];
  const texts = sessions.map((session, i) => {
    const move = moves[i];
    let turn: Turn;
    let halted = false;
    try {
      turn = typeof move === "string" ? session.step(move) : session.reset(move);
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
