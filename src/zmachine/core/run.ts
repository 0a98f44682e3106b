// Calls, and the loop that resumes frames until the story needs the player or the host.
import { Request, SITE } from "../runtime/frame.js";
import { PAGE_SIZE } from "../story/pages.js";
import { typeOf } from "../wasm/binary.js";
import {
  add,
  and,
  br,
  brIf,
  type Code,
  callIndirect,
  choose,
  copy,
  end,
  eq,
  firstOf,
  forRange,
  ge,
  gt,
  increase,
  Label,
  load32,
  lt,
  max,
  mul,
  not,
  openLoop,
  or,
  rem,
  ret,
  select,
  set,
  shl,
  shr,
  store32,
  sub,
  tee,
  type Value,
  when,
} from "../wasm/code.js";
import { func, proc } from "./define.js";
import { fault, host, Service, spend } from "./host.js";
import { saveImage } from "./images.js";
import { enterLine } from "./input.js";
import {
  CONTINUATION_COUNT,
  CONTINUATIONS,
  DEEP_END,
  FIRST,
  FUEL,
  GLOBALS,
  GLOBALS_STALE,
  MAX_IMAGE_BYTES,
  MAX_STACK_BYTES,
  PARSE_BUFFER,
  PROMPT,
  REQUEST,
  ROUTINES,
  SECOND,
  STACK,
  STACK_END,
  TEXT_BUFFER,
  UNDO,
  UNDO_COUNT,
  UNDO_LEVELS,
  UNWOUND,
  UNWOUND_START,
} from "./layout.js";
import { GLOBALS_BYTES, markDirty } from "./memory.js";
import { beginTurn } from "./output.js";
import { countFrames, depthAt, frameStart, passedAt, siteAt } from "./stack.js";

/**
 * A routine takes a number that holds the depth of calls and, in its low three bits, the count of arguments; then
 * three arguments. A continuation takes the same number, a result, the address of its frame, and its stack's depth.
 */
export const ROUTINE_PARAMETERS = 4;
export const ROUTINE_TYPE = typeOf(ROUTINE_PARAMETERS, true);
export const MAX_CALL_DEPTH = 2500;
const REQUEST_WORK = 50;
/** An entry of `CONTINUATIONS`. */
const KNOWN = { site: 0, depth: 4, slot: 8 };

/** Calling address 0 returns 0. */
export const returnFalse = func("return_false", ROUTINE_PARAMETERS, (_) => [0]);

export const callRoutine = func("call_routine", 5, (_, nesting, first, second, third, packed, slot) => [
  when(not(tee(slot, load32(shl(packed, 2), ROUTINES))), set(slot, host(Service.routine, packed, 0, 0))),
  callIndirect(ROUTINE_TYPE, [nesting, first, second, third], slot),
]);

/** For a routine that is out of fuel or nested too deeply. */
export const halt = proc("halt", 0, (_) => [
  when(lt(FUEL, 0), fault("it ran on without asking for input")),
  fault("the stack overflowed"),
]);

export const ask = (request: Request, first: Value, second: Value): Code => [
  set(REQUEST, request),
  set(FIRST, first),
  set(SECOND, second),
];

/** Code from dynamic memory may change, so the host is asked for it every time. */
const findContinuation = func("find_continuation", 2, (story, site, depth, entry, slot) => [
  set(entry, add(shl(rem(site, CONTINUATION_COUNT - 3), 4), CONTINUATIONS)),
  set(slot, load32(entry, KNOWN.slot)),
  when(
    select(slot, and(eq(load32(entry, KNOWN.site), site), eq(load32(entry, KNOWN.depth), depth)), 0),
    ret(slot),
  ),
  set(slot, host(Service.continuation, site, depth, 0)),
  when(ge(and(site, SITE.addressMask), story.staticBase), [
    store32(entry, site, KNOWN.site),
    store32(entry, depth, KNOWN.depth),
    store32(entry, slot, KNOWN.slot),
  ]),
  slot,
]);

/** Compiled code reads the globals from their copy, and writes them without marking their pages. */
const prepare = proc("prepare", 0, ({ globalsAddress, staticBase }, at, two) => {
  const last = Math.min(globalsAddress + GLOBALS_BYTES, staticBase) - 1;
  return [
    when(
      GLOBALS_STALE,
      forRange(
        at,
        0,
        GLOBALS_BYTES,
        [
          set(two, load32(at, globalsAddress)),
          store32(at, or(shl(and(two, 0x00ff00ff), 8), and(shr(two, 8), 0x00ff00ff)), GLOBALS),
        ],
        4,
      ),
    ),
    set(GLOBALS_STALE, 0),
    forRange(at, globalsAddress - (globalsAddress % PAGE_SIZE), last + 1, markDirty(at), PAGE_SIZE),
    set(DEEP_END, 0),
    set(UNWOUND_START, MAX_STACK_BYTES),
  ];
});

/** Resumes one frame at a time: a caller stays frozen until its callee returns. Returns a request for the host. */
export const run = func("run", 1, (_, value, site, depth, bytes, count) => {
  const resume = new Label();
  const stranded = fault("it returned with no routine to return to");
  const saveUndo = [
    spend(shr(saveImage(add(mul(rem(UNDO_COUNT, UNDO_LEVELS), MAX_IMAGE_BYTES), UNDO)), 3)),
    increase(UNDO_COUNT),
    // Saving may have cleared the marks of the globals.
    prepare(),
    set(value, 1),
  ];
  const throwToFrame = [
    spend(tee(count, countFrames())),
    when(or(not(SECOND), ge(SECOND, count)), stranded),
    forRange(depth, SECOND, count, set(STACK_END, frameStart(STACK_END))),
    set(value, FIRST),
  ];
  const jump = [
    set(site, siteAt(STACK_END)),
    set(value, max(0, add(and(site, SITE.addressMask), sub(FIRST, 2)))),
    store32(STACK_END, or(and(site, ~SITE.addressMask), value), STACK - 4),
    set(value, 0),
  ];
  const wait = [
    set(PROMPT, REQUEST),
    when(eq(REQUEST, Request.line), [set(TEXT_BUFFER, FIRST), set(PARSE_BUFFER, SECOND)]),
  ];
  return [
    prepare(),
    openLoop(resume),
    when(not(STACK_END), stranded),
    set(site, siteAt(STACK_END)),
    set(depth, depthAt(STACK_END)),
    set(STACK_END, frameStart(STACK_END)),
    set(
      value,
      callIndirect(
        ROUTINE_TYPE,
        [choose(STACK_END, passedAt(STACK_END), 0), value, add(STACK_END, STACK), depth],
        findContinuation(site, depth),
      ),
    ),
    brIf(resume, ge(value, 0)),
    set(bytes, sub(MAX_STACK_BYTES, UNWOUND_START)),
    copy(add(STACK_END, STACK), add(UNWOUND_START, UNWOUND), bytes),
    increase(STACK_END, bytes),
    set(UNWOUND_START, MAX_STACK_BYTES),
    spend(add(shr(bytes, 3), REQUEST_WORK)),
    firstOf(
      [
        [eq(REQUEST, Request.saveUndo), saveUndo],
        [eq(REQUEST, Request.catch), [spend(tee(count, countFrames())), set(value, sub(count, 1))]],
        [eq(REQUEST, Request.throw), throwToFrame],
        [eq(REQUEST, Request.jump), jump],
      ],
      [when(not(gt(REQUEST, Request.quit)), wait), ret(REQUEST)],
    ),
    br(resume),
    end,
    0,
  ];
});

export const startTurn = proc("start_turn", 0, (_) => beginTurn);

/** Answers a prompt for a line with so many characters of `INPUT`, and the key that ended it. */
export const answerLine = func("answer_line", 2, (_, typed, key) => [enterLine(typed), run(key)]);

/** Runs a routine outside the story's own flow. Returns -1 if it suspends. */
export const callAlone = func("call_alone", 1, (_, packed) => [
  beginTurn,
  prepare(),
  callRoutine(0, 0, 0, 0, packed),
]);
