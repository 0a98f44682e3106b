import { EmulatorHaltedError, type Machine, type MachineState } from "../../zmachine/index.js";
import { withoutPrompt } from "../without-prompt.js";

export const GLOBALS = Array.from({ length: 240 }, (_, index) => index);
/** Inform's library declares the globals that matter here before nearly all others. */
export const LIBRARY_GLOBALS = GLOBALS.slice(0, 64);

/** Far above any real turn, yet quick to spend when tampering sends the game into a loop. */
const BUDGET = 500_000;
const MOST_PAUSES = 4;
const PAUSE = /\b(press|hit)\b.*\b(return|enter)\b.*$/i;

export type Tamper = (machine: Machine) => void;

/** The reply to an input, or null if the story faults or has quit. */
export function trySend(machine: Machine, input: string): string | null {
  if (machine.prompt === "quit") return null;
  try {
    return withoutPrompt(machine.send(input, { budget: BUDGET }));
  } catch (error) {
    if (error instanceof EmulatorHaltedError) return null;
    throw error;
  }
}

/** Asks a game "what if", always from the same state. */
export class Prober {
  readonly start: MachineState;

  constructor(readonly machine: Machine) {
    this.start = machine.snapshot();
  }

  /** The machine, back in the starting state. */
  rewind(): Machine {
    this.machine.restore(this.start);
    return this.machine;
  }

  /** The reply to a command after some tampering, or null if it faults. The machine stays as it leaves it. */
  ask(command: string, tamper?: Tamper): string | null {
    this.rewind();
    tamper?.(this.machine);
    return trySend(this.machine, command);
  }

  /** The same, but it presses Return wherever the reply pauses. */
  askThrough(command: string, tamper?: Tamper): string | null {
    let page = this.ask(command, tamper);
    let text = page;
    for (let pauses = 0; page !== null && pauses < MOST_PAUSES; pauses++) {
      if (this.machine.prompt !== "key" && !PAUSE.test(page.slice(-80))) break;
      page = trySend(this.machine, "");
      text += `\n\n${page ?? ""}`;
    }
    return text;
  }
}
