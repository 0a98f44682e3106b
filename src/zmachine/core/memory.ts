import { PAGE_BITS } from "../story/pages.js";
import type { Story } from "../story/story.js";
import {
  add,
  and,
  below,
  type Code,
  choose,
  eq,
  forRange,
  ge,
  gt,
  increase,
  le,
  load8,
  load16,
  load32,
  load64,
  lt,
  max,
  min,
  mul,
  ne,
  not,
  or,
  ret,
  select,
  set,
  shl,
  shr,
  store8,
  store16,
  store64,
  sub,
  type Value,
  when,
  whilst,
  xor,
} from "../wasm/code.js";
import { func, proc } from "./define.js";
import { fault, spend } from "./host.js";
import { ALTERED, DIRTY, GLOBALS, GUARDS, INDEXED, ZEROS } from "./layout.js";

/**
 * Why a store to a byte needs care: the index of properties or decoded text was made from it, it is in a global, or it
 * is read-only. `stringStart` marks the first byte of a string that is guarded whole.
 */
export const GUARD = { shape: 1, text: 2, watched: 3, global: 4, readOnly: 8, stringStart: 16 };
/** A page's marks: it may differ from the story's file, and from the caller's last snapshot. */
export const MARK = { written: 1, recent: 2, both: 3 };
export const GLOBALS_BYTES = 480;

/** The address is worked out twice, unless `again` gives it the second time. */
export const word = (address: Value, offset = 0, again = address): Value =>
  or(shl(load8(address, offset), 8), load8(again, offset + 1));
/** A word with its bytes exchanged, in the low 16 bits. */
export const swapped = (value: Value): Value => or(shl(value, 8), shr(value, 8));
export const wrapped = (value: Value): Value => and(value, 0xffff);
export const markDirty = (address: Value): Code => store8(shr(address, PAGE_BITS), MARK.both, DIRTY);

export const guard = proc("guard", 3, (story, at, limit, reason) =>
  whilst(lt(at, min(limit, story.staticBase)), [
    store8(at, or(load8(at, GUARDS), reason), GUARDS),
    increase(at),
  ]),
);

/** Notes that bytes with these guards are no longer as they are in the story's file. */
export const setAltered = proc("set_altered", 1, (story, guards) => [
  set(ALTERED, guards),
  set(INDEXED, select(and(guards, GUARD.shape), 0, story.objectCount)),
]);

export const storeByte = proc("store_byte", 2, (story, address, value, guards) => [
  when(ge(address, story.staticBase), fault("a write to read-only memory at #", address)),
  set(guards, load8(address, GUARDS)),
  when(guards, [
    when(
      and(guards, GUARD.watched),
      when(ne(load8(address), and(value, 0xff)), setAltered(or(ALTERED, and(guards, GUARD.watched)))),
    ),
    when(and(guards, GUARD.global), store8(xor(sub(address, story.globalsAddress), 1), value, GLOBALS)),
  ]),
  store8(address, value),
  markDirty(address),
]);

/** These two are written out in place, for an address of 16 bits. The address and the value are worked out again. */
export const putByte = (address: Value, value: Value): Code =>
  when(load8(address, GUARDS), storeByte(address, value), [store8(address, value), markDirty(address)]);
export const putWord = (address: Value, value: Value): Code =>
  when(load16(address, GUARDS), storeGuardedWord(address, value), storePlainWord(address, value));

const storePlainWord = (address: Value, value: Value): Code => [
  store16(address, swapped(value)),
  markDirty(address),
  markDirty(add(address, 1)),
];

const storeGuardedWord = proc("store_guarded_word", 2, (_, address, value) => [
  storeByte(address, shr(value, 8)),
  storeByte(add(address, 1), value),
]);

export const storeWord = proc("store_word", 2, (story, address, value) =>
  when(
    choose(ge(address, story.staticBase), 1, load16(address, GUARDS)),
    storeGuardedWord(address, value),
    storePlainWord(address, wrapped(value)),
  ),
);

/** For a global, given by its offset in their table, that has no other guard. Its page is marked already. */
export const setGlobal = ({ globalsAddress }: Story, offset: Value, value: Value, again = value): Code => [
  store16(offset, value, GLOBALS),
  store16(offset, swapped(again), globalsAddress),
];

export const storeGlobal = proc("store_global", 2, (story, offset, value) =>
  when(
    or(
      ge(offset, story.staticBase - 1 - story.globalsAddress),
      and(load16(offset, GUARDS + story.globalsAddress), 0x101 * GUARD.watched),
    ),
    storeWord(add(offset, story.globalsAddress), value),
    setGlobal(story, offset, value),
  ),
);

/** The form's top bit says to compare words; the rest is the length of an entry. */
export const scanTable = func("scan_table", 4, (_, value, address, count, form, index) => [
  spend(shr(count, 2)),
  forRange(index, 0, count, [
    when(eq(select(and(form, 0x80), word(address), load8(address)), value), ret(address)),
    set(address, wrapped(add(address, and(form, 0x7f)))),
  ]),
  0,
]);

/** A negative size copies forwards even over its own source; no target zeroes it. */
export const copyTable = proc(
  "copy_table",
  3,
  (_, source, target, size, length, step, offset, at, isSafe) => [
    set(length, max(size, sub(0, size))),
    spend(shr(length, 1)),
    set(at, select(target, target, source)),
    set(isSafe, or(gt(source, target), or(not(target), ge(target, add(source, length))))),
    // Going forwards over bytes without guards, it takes eight at a time.
    when(
      isSafe,
      whilst(choose(le(add(step, 8), length), not(or(load32(at, GUARDS), load32(at, GUARDS + 4))), 0), [
        store64(at, load64(select(target, add(source, step), ZEROS))),
        markDirty(at),
        markDirty(add(at, 7)),
        increase(at, 8),
        increase(step, 8),
      ]),
    ),
    forRange(step, step, length, [
      set(offset, select(or(isSafe, lt(size, 0)), step, sub(sub(length, 1), step))),
      set(at, add(select(target, target, source), offset)),
      putByte(at, select(target, load8(add(source, offset)), 0)),
    ]),
  ],
);

export const shift = func("shift", 2, (_, value, places) => [
  wrapped(select(ge(places, 0), shl(value, min(places, 16)), shr(value, min(sub(0, places), 16)))),
]);

export const isWithin = (value: Value, from: number, limit: number): Value =>
  below(sub(value, from), limit - from);

/** A place in a table of `size` entries, which is a power of two. */
export const hashed = (key: Value, size: number): Value =>
  and(shr(mul(key, 0x2c1b3c6d), 32 - Math.log2(size)), size - 1);
