import type { Game, StepOptions, Turn } from "../../game/index.js";
import { EmulatorHaltedError } from "../../zmachine/index.js";

/** Far above the longest real turn, and spent in milliseconds by a command that never returns. */
export const PROBE_BUDGET = 1_000_000;
const PROBE = { budget: PROBE_BUDGET };
const UNREAD = { ...PROBE, text: false };

export const NONSENSE = "qzqzq zqzqz";

let probes = 0;

/** How many commands this thread has tried on snapshots, in all games. */
export const probeCount = () => probes;

/** `tryStep` for a caller that ignores the reply's text. */
export const tryUnread = (game: Game, command: string): Turn | null =>
  tryStep(game, command, undefined, UNREAD);

/** A step, or null if the story faults on it. */
export function tryStep(
  game: Game,
  command: string,
  onHalt?: (error: EmulatorHaltedError) => void,
  options: StepOptions = PROBE,
): Turn | null {
  probes++;
  try {
    return game.step(command, options);
  } catch (error) {
    if (!(error instanceof EmulatorHaltedError)) throw error;
    onHalt?.(error);
    return null;
  }
}
