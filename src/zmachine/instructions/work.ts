// What the story's code costs against the budget. The costs follow from addresses alone, so that the interpreter
// and the compiler count the same. Each covers the code that was passed over, so the budget also bounds the time.

import { fault } from "../core/host.js";
import { add, type Code, lt, max, shr, sub, type Value, when } from "../wasm/code.js";

const BYTES_PER_UNIT_BITS = 7;

/** A jump or a branch backwards, by so many bytes. */
export const loopWork = (distance: Value): Value => add(shr(distance, BYTES_PER_UNIT_BITS), 1);

/** Returning or unwinding at `address`, from a routine that was entered or resumed at `entry`. */
export const leavingWork = (entry: Value, address: Value): Value => loopWork(max(sub(address, entry), 0));

export const checkFuel = (fuel: Value): Code =>
  when(lt(fuel, 0), fault("it ran on without asking for input"));
