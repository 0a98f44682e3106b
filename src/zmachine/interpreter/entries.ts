// The three ways into the interpreter: a call, a frame that is resumed, and compiled code that hands over.

import { ROUTINE_PARAMETERS } from "../core/calls.js";
import { func, runner } from "../core/define.js";
import { fault } from "../core/host.js";
import {
  ARGUMENTS,
  CALLED,
  CALLEE,
  DEEP,
  DEEP_BYTES,
  DEEP_END,
  ENTRY,
  RESUMED,
  SAVED_LOCALS,
} from "../core/layout.js";
import { word } from "../core/memory.js";
import { saveFrame } from "../core/stack.js";
import { leavingWork } from "../instructions/work.js";
import { HANDED_OVER, SITE } from "../runtime/frame.js";
import {
  add,
  and,
  eq,
  forRange,
  ge,
  gt,
  load8,
  load16,
  min,
  mul,
  or,
  ret,
  set,
  shl,
  shr,
  store8,
  store16,
  store32,
  sub,
  tee,
  type Value,
  when,
  xor,
} from "../wasm/code.js";
import { FRAME_STACK } from "./frame-writer.js";
import { interpret } from "./interpret.js";

/** Makes a frame at the end of `DEEP`, from locals and a stack that lie elsewhere. */
const openFrame = func("open_frame", 4, (_, site, locals, words, depth, frame, at) => [
  set(frame, DEEP_END),
  when(ge(frame, DEEP_BYTES), fault("the stack overflowed")),
  Array.from({ length: FRAME_STACK / 4 }, (_, index) => store32(frame, 0, DEEP + 4 * index)),
  forRange(
    at,
    0,
    shl(shr(site, SITE.localCount), 1),
    store16(add(frame, at), load16(add(locals, at)), DEEP + 2),
    2,
  ),
  forRange(at, 0, shl(depth, 1), store16(add(frame, at), load16(add(words, at)), DEEP + FRAME_STACK), 2),
  set(DEEP_END, add(add(frame, FRAME_STACK), shl(depth, 1))),
  frame,
]);

/** Calls the routine in `CALLEE`. */
export const callInterpreted = runner(
  "call_interpreted",
  ROUTINE_PARAMETERS,
  (story, fuel, nesting, first, second, third, header, count, frame, at) => {
    const hasInitialValues = story.version <= 4;
    const put = (value: Value) => store16(add(frame, shl(at, 1)), value, DEEP + 2);
    return [
      set(header, add(mul(CALLEE, story.packing), story.unpackRoutine(0))),
      set(count, load8(header)),
      when(or(gt(count, 15), ge(header, story.bytes.length - 1)), fault("there is no routine at #", header)),
      store8(CALLEE, 1, CALLED),
      set(frame, openFrame(0, 0, 0, 0)),
      hasInitialValues ? forRange(at, 0, count, put(word(add(header, shl(at, 1)), 1))) : [],
      [first, second, third].map((argument, index) => store16(0, argument, ARGUMENTS + 2 + 2 * index)),
      forRange(at, 0, min(count, and(nesting, 7)), put(load16(shl(at, 1), ARGUMENTS + 2))),
      set(ENTRY, tee(at, add(add(header, 1), hasInitialValues ? shl(count, 1) : 0))),
      ret(interpret(fuel, nesting, or(at, shl(count, SITE.localCount)), 0, frame)),
    ];
  },
);

/** Resumes the frame whose site is in `RESUMED`. */
export const resumeInterpreted = runner(
  "resume_interpreted",
  ROUTINE_PARAMETERS,
  (_, fuel, nesting, value, locals, depth) => {
    const words = add(locals, shl(shr(RESUMED, SITE.localCount), 1));
    return [
      set(ENTRY, and(RESUMED, SITE.addressMask)),
      ret(interpret(fuel, nesting, RESUMED, value, openFrame(RESUMED, locals, words, depth))),
    ];
  },
);

/** Ends a compiled routine whose locals are in `SAVED_LOCALS`: it saves the frame, or goes on in the interpreter. */
export const leaveCompiled = runner("leave_compiled", 5, (_, fuel, nesting, site, words, depth) => {
  const handedOver = HANDED_OVER << SITE.result;
  return [
    when(
      eq(and(site, handedOver), handedOver),
      ret(interpret(fuel, nesting, xor(site, handedOver), 0, openFrame(site, SAVED_LOCALS, words, depth))),
    ),
    ret(
      saveFrame(nesting, site, SAVED_LOCALS, words, depth),
      sub(fuel, leavingWork(ENTRY, and(site, SITE.addressMask))),
    ),
  ];
});
