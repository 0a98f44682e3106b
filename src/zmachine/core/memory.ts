import { PAGE_BITS } from "../story/pages.js";
import type { Story } from "../story/story.js";
import {
  add,
  and,
  below,
  type Code,
  eq,
  forRange,
  ge,
  gt,
  increase,
  load8,
  load16,
  lt,
  max,
  min,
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
  sub,
  type Value,
  when,
  whilst,
  xor,
} from "../wasm/code.js";
import { func, proc } from "./define.js";
import { fault, spend } from "./host.js";
import { ALTERED, DIRTY, GLOBALS, GUARDS, INDEXED } from "./layout.js";

/** Why a store to a byte needs care: the index of properties or decoded text was made from it, or it is in a global. */
export const GUARD = { shape: 1, abbreviation: 2, watched: 3, global: 4 };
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

export const storeWord = proc("store_word", 2, (story, address, value) =>
  when(
    or(ge(address, story.staticBase - 1), load16(address, GUARDS)),
    [storeByte(address, shr(value, 8)), storeByte(add(address, 1), value)],
    [
      store8(address, shr(value, 8)),
      store8(address, value, 1),
      markDirty(address),
      markDirty(add(address, 1)),
    ],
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
export const copyTable = proc("copy_table", 3, (_, source, target, size, length, step, offset) => [
  set(length, max(size, sub(0, size))),
  spend(shr(length, 1)),
  forRange(step, 0, length, [
    set(offset, select(or(lt(size, 0), gt(source, target)), step, sub(sub(length, 1), step))),
    when(
      not(target),
      storeByte(add(source, offset), 0),
      storeByte(add(target, offset), load8(add(source, offset))),
    ),
  ]),
]);

export const shift = func("shift", 2, (_, value, places) => [
  wrapped(select(ge(places, 0), shl(value, min(places, 16)), shr(value, min(sub(0, places), 16)))),
]);

export const isWithin = (value: Value, from: number, limit: number): Value =>
  below(sub(value, from), limit - from);
