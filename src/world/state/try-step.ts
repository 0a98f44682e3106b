import type { Game, Turn } from "../../game/index.js";
import { EmulatorHaltedError } from "../../zmachine/index.js";

/** Far above the longest real turn, and spent in milliseconds by a command that never returns. */
export const PROBE_BUDGET = 1_000_000;
const PROBE = { budget: PROBE_BUDGET };

export const NONSENSE = "qzqzq zqzqz";

let probes = 0;

/** How many commands this thread has tried on snapshots, in all games. */
export const probeCount = () => probes;

/** A step, or null if the story faults on it. */
export function tryStep(
  game: Game,
  command: string,
  onHalt?: (error: EmulatorHaltedError) => void,
): Turn | null {
  probes++;
  try {
    return game.step(command, PROBE);
  } catch (error) {
    if (!(error instanceof EmulatorHaltedError)) throw error;
    onHalt?.(error);
    return null;
  }
}
