import { EmulatorHaltedError, type Machine, type MachineState } from "../../zmachine/index.js";
import { withoutPrompt } from "../without-prompt.js";

export const GLOBALS = Array.from({ length: 240 }, (_, index) => index);

/** Far above any real turn, yet quick to spend when a marker sends the game into a loop. */
const BUDGET = 1_000_000;

/** Asks a game "what if", always from the same state. */
export class Prober {
  readonly #start: MachineState;

  constructor(readonly machine: Machine) {
    this.#start = machine.snapshot();
  }

  /** The machine, back in the starting state. */
  rewind(): Machine {
    this.machine.restore(this.#start);
    return this.machine;
  }

  /** The reply to a command after some tampering, or null if it faults. The machine stays as it leaves it. */
  ask(command: string, tamper?: (machine: Machine) => void): string | null {
    this.rewind();
    tamper?.(this.machine);
    return trySend(this.machine, command);
  }
}

export function trySend(machine: Machine, command: string): string | null {
  if (machine.prompt === "quit") return null;
  try {
    return withoutPrompt(machine.send(command, { budget: BUDGET }));
  } catch (error) {
    if (error instanceof EmulatorHaltedError) return null;
    throw error;
  }
}

export const addressOfGlobal = (machine: Machine, global: number): number =>
  machine.story.globalsAddress + 2 * global;
