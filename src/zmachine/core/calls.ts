// How routines are called, compiled or not, and how they make requests.

import type { Request } from "../runtime/frame.js";
import { typeOf } from "../wasm/binary.js";
import {
  add,
  after,
  type Code,
  callIndirect,
  gt,
  load32,
  not,
  or,
  ret,
  set,
  shl,
  shr,
  sub,
  tee,
  type Value,
  when,
} from "../wasm/code.js";
import { func, proc, runner } from "./define.js";
import { fault, spend } from "./host.js";
import { CALLEE, CATCHER, FIRST, REQUEST, ROUTINES, SECOND } from "./layout.js";
import { countFrames } from "./stack.js";

/**
 * A routine takes the fuel; a number that holds the depth of calls and, in its low three bits, the count of arguments;
 * and three arguments. In their place a continuation takes a result, the address of its frame, and its stack's depth.
 * Both return a word, or SUSPENDED after saving their frame, and the fuel that is left.
 */
export const ROUTINE_PARAMETERS = 5;
export const ROUTINE_TYPE = typeOf(ROUTINE_PARAMETERS, 2);
export const DIRECT_ARGUMENTS = 3;
export const MAX_CALL_DEPTH = 2500;
/** Deeper calls are interpreted. A compiled frame may be large, and V8's stack must not run out before the story's. */
const DEEPEST_COMPILED = 128;

export const isTooDeepToCompile = (nesting: Value): Value => gt(nesting, 8 * DEEPEST_COMPILED);
export const nestedIn = (nesting: Value, argumentCount: Value): Value =>
  add(or(nesting, 7), add(argumentCount, 1));

/** Calling address 0 returns 0. */
export const returnFalse = runner("return_false", ROUTINE_PARAMETERS, (_, fuel) => ret(0, fuel));

/** A routine that is not compiled has slot 0 of the table, where the interpreter is. */
export const slotOf = (packed: Value): Value => load32(shl(packed, 2), ROUTINES);

export const callByAddress = (packed: Value, parameters: Value[], slot = slotOf(packed)): Value =>
  after(set(CALLEE, packed), callIndirect(ROUTINE_TYPE, parameters, slot));

export const ask = (request: Request, first: Value, second: Value): Code => [
  set(REQUEST, request),
  set(FIRST, first),
  set(SECOND, second),
];

/** The number of the running routine's frame: those that wait lie under those that run. */
export const frameNumber = func("frame_number", 1, (_, nesting, waiting) => [
  spend(tee(waiting, countFrames())),
  add(waiting, shr(nesting, 3)),
]);

/** Comes before the request to throw. A catcher below 0 is among the frames that wait. */
export const aimThrow = proc("aim_throw", 2, (_, nesting, frame, running) => [
  set(running, frameNumber(nesting)),
  when(or(not(frame), gt(frame, running)), fault("it returned with no routine to return to")),
  set(CATCHER, sub(shr(nesting, 3), sub(running, frame))),
]);
