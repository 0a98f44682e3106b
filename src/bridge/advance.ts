import type { Turn } from "../game/index.js";
import { EmulatorHaltedError } from "../zmachine/index.js";
import { Kind, type Reply } from "./reply.js";
import type { Session } from "./session.js";

/** A command to play, a seed to reset with, or null to leave the game as it is. */
export type BatchInput = string | number | null;

/** Where each column of the table starts, in bytes for each game. NumPy uses the columns as they are. */
const AT = { reward: 0, moves: 8, score: 16, done: 24, won: 25, halted: 26, end: 27 };

/**
 * Replies with a table of the games' turns, then their texts. A fault is a result here, so that the rest of a batch
 * is not lost. Like Jericho, it gives 0 for what cannot be known.
 */
export function advance(sessions: Session[], moves: BatchInput[], reply: Reply): Reply {
  const count = sessions.length;
  reply.begin(Kind.turns, AT.end * count);
  for (let i = 0; i < count; i++) {
    const session = sessions[i];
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
    reply.setFloat64(AT.reward * count + 8 * i, turn.reward);
    reply.setInt64(AT.moves * count + 8 * i, turn.moves ?? 0);
    reply.setInt64(AT.score * count + 8 * i, turn.score ?? 0);
    reply.setFlag(AT.done * count + i, turn.done);
    reply.setFlag(AT.won * count + i, turn.won);
    reply.setFlag(AT.halted * count + i, halted);
    reply.addText(turn.text);
  }
  return reply;
}
