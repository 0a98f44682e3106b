// The loop that resumes frames until the story needs the player or the host.

import { Request } from "../runtime/frame.js";
import { PAGE_SIZE } from "../story/pages.js";
import {
  add,
  and,
  br,
  brIf,
  callIndirect,
  choose,
  copy,
  drop,
  end,
  eq,
  firstOf,
  forRange,
  ge,
  gt,
  increase,
  Label,
  load32,
  mul,
  not,
  openLoop,
  rem,
  ret,
  select,
  set,
  setBoth,
  shl,
  shr,
  store32,
  sub,
  tee,
  when,
} from "../wasm/code.js";
import { loadVector, orVector, shl16, shr16, storeVector, VECTOR_BYTES } from "../wasm/vector.js";
import { callByAddress, ROUTINE_TYPE } from "./calls.js";
import { func, proc } from "./define.js";
import { fault, host, Service, spend } from "./host.js";
import { saveImage } from "./images.js";
import {
  CATCHER,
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
  PROMPT_SITE,
  REQUEST,
  RESUMED,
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
import { GLOBALS_BYTES, hashed, markDirty } from "./memory.js";
import { depthAt, frameStart, hashSites, passedAt, siteAt } from "./stack.js";
import { enterLine } from "./text/input.js";
import { beginTurn } from "./text/output.js";

const REQUEST_WORK = 50;
/** An entry of `CONTINUATIONS`. */
const KNOWN = { site: 0, depth: 4, slot: 8 };

/** The slot of the table that resumes a frame. The host is asked once. */
const findContinuation = func("find_continuation", 2, (_, site, depth, entry, slot) => [
  set(entry, add(shl(hashed(add(site, depth), CONTINUATION_COUNT), 4), CONTINUATIONS)),
  set(slot, load32(entry, KNOWN.slot)),
  when(
    select(slot, and(eq(load32(entry, KNOWN.site), site), eq(load32(entry, KNOWN.depth), depth)), 0),
    ret(slot),
  ),
  store32(entry, tee(slot, host(Service.continuation, site, depth, 0)), KNOWN.slot),
  store32(entry, site, KNOWN.site),
  store32(entry, depth, KNOWN.depth),
  slot,
]);

/** Compiled code reads the globals from their copy, and writes them without marking their pages. */
const prepare = proc("prepare", 0, ({ globalsAddress, staticBase }, at) => {
  const globals = loadVector(at, globalsAddress);
  const swappedWords = orVector(shl16(globals, 8), shr16(globals, 8));
  const last = Math.min(globalsAddress + GLOBALS_BYTES, staticBase) - 1;
  return [
    when(GLOBALS_STALE, forRange(at, 0, GLOBALS_BYTES, storeVector(at, swappedWords, GLOBALS), VECTOR_BYTES)),
    set(GLOBALS_STALE, 0),
    forRange(at, globalsAddress - (globalsAddress % PAGE_SIZE), last + 1, markDirty(at), PAGE_SIZE),
    set(DEEP_END, 0),
    set(PROMPT_SITE, 0),
    set(UNWOUND_START, MAX_STACK_BYTES),
  ];
});

/** Resumes one frame at a time: a caller stays frozen until its callee returns. Returns a request for the host. */
export const run = func("run", 1, (_, value, site, depth, bytes, given, left) => {
  const resume = new Label();
  const saveUndo = [
    spend(shr(saveImage(add(mul(rem(UNDO_COUNT, UNDO_LEVELS), MAX_IMAGE_BYTES), UNDO)), 3)),
    increase(UNDO_COUNT),
    // Saving may have cleared the marks of the globals.
    prepare(),
    set(value, 1),
  ];
  const throwToFrame = [
    forRange(depth, CATCHER, 0, set(STACK_END, frameStart(STACK_END))),
    set(value, FIRST),
  ];
  const wait = [
    set(PROMPT, REQUEST),
    drop(hashSites()),
    when(eq(REQUEST, Request.line), [set(TEXT_BUFFER, FIRST), set(PARSE_BUFFER, SECOND)]),
  ];
  return [
    prepare(),
    openLoop(resume),
    when(not(STACK_END), fault("it returned with no routine to return to")),
    set(RESUMED, tee(site, siteAt(STACK_END))),
    set(depth, depthAt(STACK_END)),
    set(STACK_END, frameStart(STACK_END)),
    setBoth(
      value,
      left,
      callIndirect(
        ROUTINE_TYPE,
        [tee(given, FUEL), choose(STACK_END, passedAt(STACK_END), 0), value, add(STACK_END, STACK), depth],
        findContinuation(site, depth),
      ),
    ),
    // The story's code counts its work in a local, and the core in memory. Here the two are joined.
    spend(sub(given, left)),
    brIf(resume, ge(value, 0)),
    set(bytes, sub(MAX_STACK_BYTES, UNWOUND_START)),
    copy(add(STACK_END, STACK), add(UNWOUND_START, UNWOUND), bytes),
    increase(STACK_END, bytes),
    set(UNWOUND_START, MAX_STACK_BYTES),
    spend(add(shr(bytes, 3), REQUEST_WORK)),
    firstOf(
      [
        [eq(REQUEST, Request.saveUndo), saveUndo],
        [eq(REQUEST, Request.throw), throwToFrame],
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
export const callAlone = func("call_alone", 1, (_, packed, result, given, left) => [
  beginTurn,
  prepare(),
  setBoth(result, left, callByAddress(packed, [tee(given, FUEL), 0, 0, 0, 0])),
  spend(sub(given, left)),
  result,
]);
