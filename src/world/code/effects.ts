import { isGlobal, type Routine, type Step } from "./routine.js";

const OBJECT_WRITES = new Set(["insert_obj", "remove_obj", "set_attr", "clear_attr", "put_prop"]);
const ARRAY_WRITES = new Set(["storew", "storeb", "copy_table"]);
const INTERRUPTIONS = new Set(["read", "sread", "aread", "read_char", "quit"]);

/** Inform keeps the temporaries of its expressions in the last globals. */
const FIRST_TEMPORARY = 249;

/** A routine that draws a random number and writes an array is shuffling a list of messages. */
export const writesArray = (step: Step, routine: Routine) => ARRAY_WRITES.has(step.name) && !routine.isRandom;

/** Whether a step can change the world by itself, other than through a global. */
export const writesMemory = (step: Step, routine: Routine) =>
  OBJECT_WRITES.has(step.name) ||
  INTERRUPTIONS.has(step.name) ||
  writesArray(step, routine) ||
  (step.name.startsWith("call") && !step.callee);

export function isEffect(step: Step, routine: Routine) {
  const target = step.store;
  return writesMemory(step, routine) || (isGlobal(target) && ~target < FIRST_TEMPORARY);
}
