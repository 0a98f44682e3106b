import { EmulatorHaltedError } from "../zmachine/index.js";

/** The engine does not know what a game is called. Other errors pass through. */
export function namedFault(error: unknown, game: string): unknown {
  return error instanceof EmulatorHaltedError
    ? new EmulatorHaltedError({ reason: error.reason, command: error.command, game })
    : error;
}
