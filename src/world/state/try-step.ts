import type { Game, Turn } from "../../game/index.js";
import { EmulatorHaltedError } from "../../zmachine/index.js";

/** Far above the longest real turn, and spent in milliseconds by a command that never returns. */
const PROBE = { budget: 1_000_000 };

/** A step, or null if the story faults on it. */
export function tryStep(game: Game, command: string): Turn | null {
  try {
    return game.step(command, PROBE);
  } catch (error) {
    if (error instanceof EmulatorHaltedError) return null;
    throw error;
  }
}
