// Lines of input, and dictionaries (sections 13 and 15 of the standard).

import type { Story } from "../../story/story.js";
import {
  add,
  and,
  type Code,
  choose,
  div,
  eq,
  forRange,
  ge,
  gt,
  increase,
  le,
  load8,
  load16,
  load32,
  lt,
  max,
  min,
  mul,
  ne,
  not,
  or,
  rem,
  ret,
  select,
  set,
  shl,
  shr,
  signed,
  store8,
  store16,
  store32,
  sub,
  tee,
  type Value,
  when,
  whilst,
  xor,
} from "../../wasm/code.js";
import { func, proc } from "../define.js";
import { spend } from "../host.js";
import {
  IN_UPPER,
  INPUT,
  LOOKED_UP,
  LOOKED_UP_COUNT,
  PARSE_BUFFER,
  PLACES,
  TEXT_BUFFER,
  WORD_CODES,
  WORD_KEY,
} from "../layout.js";
import { hashed, isWithin, putByte, storeByte, storeWord, word } from "../memory.js";
import { putInWindow } from "../upper-window.js";
import { zsciiOf } from "./decode.js";

const SPACE = 32;
const PAD = 5;

export const keyBytes = (story: Story): number => (story.version <= 3 ? 4 : 6);
/** Where the text starts in a text buffer. */
const textOffset = (story: Story) => (story.version <= 4 ? 1 : 2);
const afterSeparators = (table: Value) => add(add(table, 1), load8(table));
const isSorted = (table: Value) => lt(load8(afterSeparators(table), 1), 0x80);
const placeAt = (address: Value) => sub(load8(load8(address), PLACES), 1);
const alphabetAt = (address: Value) => select(lt(placeAt(address), 0), 2, div(placeAt(address), 26));

/** Leaves in `WORD_KEY` the key under which a dictionary files a word (section 3.7). */
const encodeWord = proc("encode_word", 2, (story, at, limit, count, alphabet, locked, locks) => {
  const words = keyBytes(story) / 2;
  const put = (code: Value): Code => [store8(count, code, WORD_CODES), increase(count)];
  const step = rem(add(sub(alphabet, locked), 3), 3);
  // Versions 1 and 2 lock the shift when the next character needs it too.
  const shiftOrLock = [
    set(locks, and(lt(add(at, 1), limit), eq(alphabetAt(add(at, 1)), alphabet))),
    put(add(select(locks, 3, 1), step)),
    when(locks, set(locked, alphabet)),
  ];
  const code = (index: number) => load8(WORD_CODES + index);
  return [
    whilst(and(lt(at, limit), lt(count, 3 * words)), [
      when(
        ne(tee(alphabet, alphabetAt(at)), locked),
        story.version <= 2 ? shiftOrLock : put(add(alphabet, 3)),
      ),
      when(ge(placeAt(at), 0), put(add(rem(placeAt(at), 26), 6)), [
        put(6),
        put(shr(load8(at), 5)),
        put(and(load8(at), 31)),
      ]),
      increase(at),
    ]),
    whilst(lt(count, 3 * words), put(PAD)),
    Array.from({ length: words }, (_, index) => [
      store8(
        WORD_KEY + 2 * index,
        or(or(shl(code(3 * index), 2), shr(code(3 * index + 1), 3)), index === words - 1 ? 0x80 : 0),
      ),
      store8(WORD_KEY + 2 * index + 1, or(shl(code(3 * index + 1), 5), code(3 * index + 2))),
    ]),
  ];
});

/** How many entries there are; fewer than the table claims if they would not be addressable. */
export const dictionarySize = func("dictionary_size", 1, (story, table, header, count, room) => [
  set(header, afterSeparators(table)),
  set(count, signed(word(header, 1))),
  set(count, max(count, sub(0, count))),
  set(room, div(sub(0x10000 - 3, header), max(load8(header), keyBytes(story)))),
  max(0, min(count, room)),
]);

/** The address of a word's entry, or 0. */
export const findWord = func(
  "find_word",
  3,
  (story, table, start, limit, header, sorted, low, high, middle, entry, order) => [
    encodeWord(start, limit),
    set(header, afterSeparators(table)),
    set(sorted, isSorted(table)),
    set(high, sub(dictionarySize(table), 1)),
    whilst(le(low, high), [
      set(middle, select(sorted, shr(add(low, high), 1), low)),
      set(entry, add(add(header, 3), mul(middle, load8(header)))),
      set(order, sub(word(WORD_KEY), word(entry))),
      [2, 4]
        .filter((at) => at < keyBytes(story))
        .map((at) => when(not(order), set(order, sub(word(WORD_KEY + at), word(entry, at))))),
      when(not(order), ret(entry)),
      when(or(gt(order, 0), not(sorted)), set(low, add(middle, 1)), set(high, sub(middle, 1))),
    ]),
    0,
  ],
);

/** An entry of `LOOKED_UP`. No key depends on more than the first twelve letters. */
const SEEN = { letters: 0, length: 12, entry: 14 };

/** Like `findWord`, but what the story's own dictionary says is remembered, if that cannot change. */
const recallWord = func(
  "recall_word",
  3,
  (story, table, start, limit, length, seen, first, second, third) => {
    if (story.dictionaryAddress < story.staticBase) return [findWord(table, start, limit)];
    const quarters = [first, second, third];
    const letters = (at: number) =>
      and(load32(start, at), select(ge(length, at + 4), -1, sub(shl(1, shl(max(sub(length, at), 0), 3)), 1)));
    const differs = quarters
      .map((quarter, index) => xor(quarter, load32(seen, SEEN.letters + 4 * index)))
      .reduce(or);
    return [
      when(ne(table, story.dictionaryAddress), ret(findWord(table, start, limit))),
      set(length, min(sub(limit, start), SEEN.length)),
      quarters.map((quarter, index) => set(quarter, letters(4 * index))),
      set(seen, add(shl(hashed(add(first, mul(second, 31)), LOOKED_UP_COUNT), 4), LOOKED_UP)),
      when(or(differs, ne(load8(seen, SEEN.length), length)), [
        quarters.map((quarter, index) => store32(seen, quarter, SEEN.letters + 4 * index)),
        store8(seen, length, SEEN.length),
        store16(seen, findWord(table, start, limit), SEEN.entry),
      ]),
      load16(seen, SEEN.entry),
    ];
  },
);

const isListed = func("is_listed", 2, (_, table, code, at) => [
  forRange(at, add(table, 1), afterSeparators(table), when(eq(load8(at), code), ret(1))),
  0,
]);

/** Separators are punctuation, so a letter need not be looked for in a list that cannot change. */
function isSeparator({ bytes, dictionaryAddress: own, staticBase }: Story, table: Value, code: Value): Value {
  const highest = own < staticBase ? 255 : Math.max(0, ...bytes.subarray(own + 1, own + 1 + bytes[own]));
  return choose(and(gt(code, highest), eq(table, own)), 0, isListed(table, code));
}

export const tokenise = proc(
  "tokenise",
  4,
  (story, text, parse, table, keepUnknown, from, to, limit, count, entry, slot) => [
    when(not(table), set(table, story.dictionaryAddress)),
    set(from, add(text, textOffset(story))),
    story.version >= 5
      ? set(limit, add(from, load8(text, 1)))
      : [set(limit, from), whilst(load8(limit), increase(limit))],
    spend(mul(sub(limit, from), add(shr(load8(table), 3), 1))),
    whilst(and(lt(from, limit), lt(count, load8(parse))), [
      set(to, add(from, 1)),
      when(ne(load8(from), SPACE), [
        when(
          not(isSeparator(story, table, load8(from))),
          whilst(
            and(and(lt(to, limit), ne(load8(to), SPACE)), not(isSeparator(story, table, load8(to)))),
            increase(to),
          ),
        ),
        set(entry, recallWord(table, from, to)),
        set(slot, add(add(parse, 2), shl(count, 2))),
        increase(count),
        spend(choose(isSorted(table), 10, dictionarySize(table))),
        when(or(entry, not(keepUnknown)), [
          storeWord(slot, entry),
          storeWord(add(slot, 2), or(shl(sub(to, from), 8), and(sub(from, text), 0xff))),
        ]),
      ]),
      set(from, to),
    ]),
    storeByte(add(parse, 1), count),
  ],
);

export const encodeText = proc("encode_text", 3, (story, start, length, destination, at) => [
  spend(10),
  encodeWord(start, add(start, length)),
  forRange(at, 0, keyBytes(story), storeByte(add(destination, at), load8(at, WORD_KEY))),
]);

/** Moves the characters in `INPUT` to the story's buffers. */
export const enterLine = proc("enter_line", 1, (story, typed, text, capacity, length, at, unit, address) => {
  const counted = story.version >= 5;
  return [
    set(text, TEXT_BUFFER),
    set(capacity, sub(load8(text), counted ? 0 : 1)),
    // From version 5 a story may leave the start of the line in the buffer.
    counted ? set(length, min(load8(text, 1), capacity)) : [],
    whilst(and(lt(at, typed), lt(length, capacity)), [
      set(unit, load16(shl(at, 1), INPUT)),
      set(address, add(add(text, textOffset(story)), length)),
      when(isWithin(unit, SPACE, 127), putByte(address, unit), storeByte(address, zsciiOf(max(unit, SPACE)))),
      when(IN_UPPER, putInWindow(max(unit, SPACE))),
      increase(at),
      increase(length),
    ]),
    counted ? storeByte(add(text, 1), length) : storeByte(add(add(text, 1), length), 0),
    when(PARSE_BUFFER, tokenise(text, PARSE_BUFFER, 0, 0)),
  ];
});
