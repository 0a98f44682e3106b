import type { Machine } from "../../zmachine/index.js";
import { type CommandVariables, findCommandVariables } from "./command-variables.js";
import { writesMemory } from "./effects.js";
import { findRoutines } from "./find-routines.js";
import { isGlobal, type Routine } from "./routine.js";

/** A story's routines, and which of them are its parser and library rather than its own content. */
export class Program {
  readonly variables: CommandVariables | null;
  /** The parser, all that it calls, and the main loop. */
  readonly library = new Set<number>();
  readonly routines: Routine[];
  private readonly byAddress: Map<number, Routine>;

  /** `entries` are addresses known to be routines, and the machine waits at its parser's prompt. */
  constructor(machine: Machine, entries: number[]) {
    this.routines = findRoutines(machine, entries);
    this.byAddress = new Map(this.routines.map((routine) => [routine.address, routine]));
    const stack = machine.callStack.map(
      (site) => this.routines.findLast(({ address }) => address < site)?.address ?? 0,
    );
    this.variables = findCommandVariables(this.routines);
    const sizes = stack.map((address) => this.routineAt(address)?.steps.length ?? 0);
    const parser = sizes.indexOf(Math.max(...sizes));
    for (const address of this.closure(
      stack.slice(parser),
      (routine) => stack.includes(routine.address) || !this.dispatches(routine),
    )) {
      this.library.add(address);
    }
    for (const address of stack.slice(1)) this.library.add(address);
  }

  routineAt(address: number) {
    return this.byAddress.get(address) ?? null;
  }

  /** The routines that `roots` call, directly or not, looking inside only those that pass `opens`. */
  closure(roots: number[], opens: (routine: Routine) => boolean) {
    const found = new Set(roots);
    for (const address of found) {
      const routine = this.routineAt(address);
      if (routine && opens(routine)) for (const callee of routine.callees) found.add(callee);
    }
    return found;
  }

  /** Library routines call each other freely, so each is judged by its own steps. Their globals are scratch. */
  libraryActs(routine: Routine) {
    return this.dispatches(routine) || routine.steps.some((step) => writesMemory(step, routine));
  }

  /** The globals that a routine assigns. */
  static globalsSetBy = ({ steps }: Routine) => steps.map(({ store }) => store).filter(isGlobal);

  /** Whether a routine starts another action. */
  private dispatches(routine: Routine) {
    return routine.steps.some((step) => step.store === this.variables?.objects[0]);
  }
}
