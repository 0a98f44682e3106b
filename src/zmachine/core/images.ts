// An image is memory and the stack in one run of bytes: a header, the stack, and each 8 bytes of dynamic memory
// that differ from the story's file, followed by their address. A state is an image and then the registers.

import { PAGE_BITS, PAGE_SIZE, pageCount } from "../story/pages.js";
import type { Story } from "../story/story.js";
import {
  add,
  and,
  type Code,
  choose,
  copy,
  forRange,
  increase,
  load8,
  load16,
  load32,
  load64,
  lowestBit,
  lt,
  mul,
  ne,
  not,
  or,
  set,
  shl,
  shr,
  store8,
  store16,
  store32,
  store64,
  sub,
  tee,
  type Value,
  type Variable,
  when,
  whilst,
  xor,
} from "../wasm/code.js";
import {
  andVector,
  eq64,
  loadVector,
  narrow16,
  narrow32,
  shl16,
  splat8,
  storeVector,
  topBits,
  VECTOR_BYTES,
  vectorsIn,
} from "../wasm/vector.js";
import { func, proc } from "./define.js";
import {
  ALTERED,
  CHANGED_PAGES,
  DIRTY,
  EXCHANGE,
  GLOBALS_STALE,
  GUARDS,
  ORIGINAL,
  PROMPT_SITE,
  REGISTERS,
  ROW_BYTES,
  ROW_COUNT,
  STACK,
  STACK_END,
  UNDO_COUNT,
  UPPER,
} from "./layout.js";
import { GUARD, MARK, setAltered } from "./memory.js";

/** The header's fields. `altered` is -1 for memory from outside, where it is not known. */
export const IMAGE = { size: 0, stackBytes: 4, altered: 8, stack: 12 };
export const CHANGE = { bytes: 8, size: 10 };

const inPage = vectorsIn(PAGE_SIZE);
const registerBytes = add(mul(ROW_COUNT, ROW_BYTES), UPPER - REGISTERS);

/** Visits each set bit of `bits`, lowest first, with its number. */
const forEachBit = (bits: Variable, visit: (number: Value) => Code): Code =>
  whilst(bits, [visit(lowestBit(bits)), set(bits, and(bits, sub(bits, 1)))]);

/** Most pages have no mark, so they are looked at sixteen at a time. */
function forMarked(story: Story, mark: number, [first, bits, page]: Variable[], body: Code): Code {
  const having = (bit: number) => (mark & (1 << bit) ? topBits(shl16(loadVector(first, DIRTY), 7 - bit)) : 0);
  const visit = forEachBit(bits, (number) => [set(page, add(first, number)), body]);
  return forRange(first, 0, pageCount(story), [set(bits, or(having(0), having(1))), visit], VECTOR_BYTES);
}

/** A bit for each 8 bytes of the page at an address that differ from the story's file. */
function differences(at: Value): Value {
  const same = inPage.map((offset) => eq64(loadVector(at, offset), loadVector(at, ORIGINAL + offset)));
  const half = (from: number) =>
    narrow32(narrow32(same[from], same[from + 1]), narrow32(same[from + 2], same[from + 3]));
  return xor(topBits(narrow16(half(0), half(4))), 0xffff);
}

const findAltered = func("find_altered", 0, (story, at, guards) => [
  forRange(
    at,
    0,
    story.staticBase,
    when(ne(load8(at), load8(at, ORIGINAL)), set(guards, or(guards, load8(at, GUARDS)))),
  ),
  and(guards, GUARD.watched),
]);

/** Returns the image's size. */
export const saveImage = func("save_image", 1, (story, image, out, first, bits, page, at, changes, from) => [
  store32(image, STACK_END, IMAGE.stackBytes),
  store32(image, ALTERED, IMAGE.altered),
  copy(add(image, IMAGE.stack), STACK, STACK_END),
  set(out, add(add(image, IMAGE.stack), STACK_END)),
  forMarked(
    story,
    MARK.written,
    [first, bits, page],
    [
      set(at, shl(page, PAGE_BITS)),
      when(not(tee(changes, differences(at))), store8(page, and(load8(page, DIRTY), MARK.recent), DIRTY)),
      forEachBit(changes, (number) => [
        store16(out, tee(from, add(at, mul(number, CHANGE.bytes))), CHANGE.bytes),
        store64(out, load64(from)),
        increase(out, CHANGE.size),
      ]),
    ],
  ),
  store32(image, tee(out, sub(out, image)), IMAGE.size),
  out,
]);

/** Loads the image in `EXCHANGE`. Every page that it may change gets `marks`. */
export const loadImage = proc("load_image", 1, (story, marks, first, bits, page, at, from, limit) => {
  const field = (offset: number): Value => load32(EXCHANGE + offset);
  return [
    forMarked(
      story,
      MARK.both,
      [first, bits, page],
      [
        set(at, shl(page, PAGE_BITS)),
        when(
          and(load8(page, DIRTY), MARK.written),
          inPage.map((offset) => storeVector(at, loadVector(at, ORIGINAL + offset), offset)),
        ),
        store8(page, and(marks, MARK.recent), DIRTY),
      ],
    ),
    set(STACK_END, field(IMAGE.stackBytes)),
    copy(STACK, EXCHANGE + IMAGE.stack, STACK_END),
    set(limit, field(IMAGE.size)),
    forRange(
      from,
      add(STACK_END, IMAGE.stack),
      limit,
      [
        set(at, load16(from, EXCHANGE + CHANGE.bytes)),
        store64(at, load64(from, EXCHANGE)),
        store8(shr(at, PAGE_BITS), marks, DIRTY),
      ],
      CHANGE.size,
    ),
    setAltered(choose(lt(field(IMAGE.altered), 0), findAltered(), field(IMAGE.altered))),
    set(GLOBALS_STALE, 1),
    set(PROMPT_SITE, 0),
  ];
});

export const forgetRecent = proc("forget_recent", 0, (story, page) =>
  forRange(
    page,
    0,
    pageCount(story),
    storeVector(page, andVector(loadVector(page, DIRTY), splat8(MARK.written)), DIRTY),
    VECTOR_BYTES,
  ),
);

/** Returns the size of the state, which it leaves in `EXCHANGE`. */
export const saveState = func("save_state", 1, (_, forgetsRecent, size) => [
  set(size, saveImage(EXCHANGE)),
  when(forgetsRecent, forgetRecent()),
  copy(add(size, EXCHANGE), REGISTERS, registerBytes),
  add(size, registerBytes),
]);

export const loadState = proc("load_state", 1, (_, size, imageSize) => [
  loadImage(MARK.written),
  set(imageSize, load32(EXCHANGE + IMAGE.size)),
  copy(REGISTERS, add(imageSize, EXCHANGE), sub(size, imageSize)),
  set(UNDO_COUNT, 0),
]);

/** Lists their numbers in `CHANGED_PAGES`, and returns how many there are. */
export const listRecentPages = func("list_recent_pages", 0, (story, first, bits, page, count) => [
  forMarked(
    story,
    MARK.recent,
    [first, bits, page],
    [store16(shl(count, 1), page, CHANGED_PAGES), increase(count)],
  ),
  count,
]);
