// Frames lie end to end, outermost first: the locals and the stack as 16-bit words, then the depth, then the site.

import { Request, SITE, SUSPENDED } from "../runtime/frame.js";
import {
  add,
  and,
  eq,
  forRange,
  ge,
  increase,
  load16,
  load32,
  lt,
  mul,
  or,
  ret,
  select,
  set,
  shl,
  shr,
  store16,
  store32,
  sub,
  type Value,
  when,
  whilst,
} from "../wasm/code.js";
import { func } from "./define.js";
import { fault } from "./host.js";
import {
  CATCHER,
  DEEP_BYTES,
  FIRST,
  PROMPT_SITE,
  REQUEST,
  STACK,
  STACK_END,
  UNWOUND,
  UNWOUND_START,
} from "./layout.js";

export const FRAME_TRAILER = 6;
const MAX_ROUTINE_WORDS = 32_768;

/** These take the offset in the stack at which a frame ends. */
export const siteAt = (frameEnd: Value): Value => load32(frameEnd, STACK - 4);
export const depthAt = (frameEnd: Value): Value => load16(frameEnd, STACK - FRAME_TRAILER);
const frameBytes = (site: Value, depth: Value) =>
  add(shl(add(shr(site, SITE.localCount), depth), 1), FRAME_TRAILER);
export const frameStart = (frameEnd: Value): Value =>
  sub(frameEnd, frameBytes(siteAt(frameEnd), depthAt(frameEnd)));
export const passedAt = (frameEnd: Value): Value => and(shr(siteAt(frameEnd), SITE.passed), 7);

/**
 * Calls unwind innermost first, so their frames are saved downwards. Returns what an unwinding routine returns,
 * which for the one that a `throw` is aimed at is the value thrown.
 */
export const saveFrame = func("save_frame", 5, (_, nesting, site, locals, words, depth, start, bytes, at) => [
  when(eq(REQUEST, Request.throw), ret(select(eq(shr(nesting, 3), CATCHER), FIRST, SUSPENDED))),
  set(start, sub(UNWOUND_START, frameBytes(site, depth))),
  when(lt(start, STACK_END), fault("the stack overflowed")),
  set(bytes, shl(shr(site, SITE.localCount), 1)),
  forRange(at, 0, bytes, store16(add(start, at), load16(add(locals, at)), UNWOUND), 2),
  forRange(at, 0, shl(depth, 1), store16(add(add(start, bytes), at), load16(add(words, at)), UNWOUND), 2),
  store32(UNWOUND_START, site, UNWOUND - 4),
  store16(UNWOUND_START, depth, UNWOUND - FRAME_TRAILER),
  set(UNWOUND_START, start),
  SUSPENDED,
]);

export const countFrames = func("count_frames", 0, (_, at, count) => [
  set(at, STACK_END),
  whilst(at, [increase(count), set(at, frameStart(at))]),
  count,
]);

export const hashSites = func("hash_sites", 0, (_, at, hash) => [
  set(at, STACK_END),
  whilst(at, [set(hash, add(mul(hash, 0x01000193), siteAt(at))), set(at, frameStart(at))]),
  set(PROMPT_SITE, hash),
  hash,
]);

/** Whether a routine's stack in `DEEP`, from `base` to `top`, has no room for another word. */
export const isFull = (base: Value, top: Value): Value =>
  or(ge(sub(top, base), 2 * MAX_ROUTINE_WORDS), ge(top, DEEP_BYTES));
