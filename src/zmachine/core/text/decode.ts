// Z-encoded strings and ZSCII (section 3 of the standard).

import { HEADER } from "../../story/header.js";
import { FIRST_EXTRA, LAST_EXTRA, NEWLINE, UNKNOWN } from "../../text/charset.js";
import {
  add,
  and,
  brIf,
  type Code,
  end,
  eq,
  firstOf,
  ge,
  gt,
  increase,
  Label,
  le,
  load8,
  load16,
  lt,
  not,
  openLoop,
  or,
  rem,
  ret,
  select,
  set,
  shl,
  shr,
  store16,
  sub,
  tee,
  type Value,
  when,
  whilst,
} from "../../wasm/code.js";
import { type CoreFunction, func } from "../define.js";
import { fault } from "../host.js";
import {
  CHARACTERS,
  GUARDS,
  LETTERS,
  MAX_STRING_WORDS,
  MAY_CHANGE,
  TEXT,
  TEXT_END,
  WORDS_READ,
} from "../layout.js";
import { GUARD, isWithin, word } from "../memory.js";
import { propertyTable } from "../objects/properties.js";

/** In place of an alphabet, while a Z-character is awaited that completes an abbreviation or a ten-bit code. */
const AWAITING = 3;
/** What is awaited: 1 to 3 are the banks of abbreviations, and from 32 on it holds the high bits of a code. */
const HIGH_BITS = 4;
const LOW_BITS = 32;

/** The UTF-16 unit of a ZSCII code, or 0. */
export const unitOf = (zscii: Value): Value =>
  select(lt(zscii, 256), load16(shl(and(zscii, 255), 1), CHARACTERS), UNKNOWN);

/** The ZSCII code of a UTF-16 unit; a question mark where the story has none. */
export const zsciiOf = func("zscii_of", 1, (_, unit, code) => [
  when(isWithin(unit, 32, 127), ret(unit)),
  when(eq(unit, 10), ret(NEWLINE)),
  set(code, LAST_EXTRA),
  whilst(ge(code, FIRST_EXTRA), [when(eq(unitOf(code), unit), ret(code)), increase(code, -1)]),
  UNKNOWN,
]);

/** Decodes at most `words` words to `out` in the text, and returns where they end. */
const decodeWords: CoreFunction<true> = func(
  "decode_words",
  4,
  (story, address, words, out, abbreviated, packed, code, unit, alphabet, locked, awaited) => {
    const { version, bytes } = story;
    const checkRead = (at: Value): Code => [
      when(gt(at, bytes.length - 2), fault("a string runs past the end of the story")),
      increase(WORDS_READ),
      when(gt(WORDS_READ, MAX_STRING_WORDS), fault("a string has no end")),
    ];
    const put = [store16(out, unit, TEXT), increase(out, 2)];
    const expect = (what: Value) => [set(awaited, what), set(alphabet, AWAITING)];
    // An abbreviation inside another is illegal; skipping it keeps decoding finite.
    const abbreviation = when(not(abbreviated), [
      set(unit, add(shl(add(shl(awaited, 5), code), 1), bytes.readUInt16BE(HEADER.abbreviations) - 64)),
      checkRead(unit),
      when(not(and(load8(unit, GUARDS), GUARD.text | GUARD.readOnly)), set(MAY_CHANGE, 1)),
      set(out, decodeWords(shl(word(unit), 1), -1, out, 1)),
    ]);
    const complete = when(eq(awaited, HIGH_BITS), set(awaited, add(code, LOW_BITS)), [
      when(
        lt(awaited, HIGH_BITS),
        abbreviation,
        when(tee(unit, unitOf(or(shl(sub(awaited, LOW_BITS), 5), code))), put),
      ),
      set(alphabet, locked),
    ]);
    const shiftAlphabet =
      version >= 3
        ? set(alphabet, sub(code, 3))
        : [
            set(alphabet, rem(add(add(locked, 1), and(code, 1)), 3)),
            when(ge(code, 4), set(locked, alphabet)),
          ];
    const character = (position: number) => [
      set(code, and(shr(packed, position), 31)),
      firstOf(
        [
          [tee(unit, load16(shl(or(shl(alphabet, 5), code), 1), LETTERS)), [put, set(alphabet, locked)]],
          [eq(alphabet, AWAITING), complete],
          [le(code, version >= 3 ? 3 : 1), expect(code)],
          [le(code, 5), shiftAlphabet],
          [and(eq(alphabet, 2), eq(code, 6)), expect(HIGH_BITS)],
        ],
        set(alphabet, locked),
      ),
    ];
    const next = new Label();
    return [
      openLoop(next),
      checkRead(address),
      set(packed, word(address)),
      [10, 5, 0].map(character),
      increase(address, 2),
      brIf(next, select(tee(words, sub(words, 1)), lt(packed, 0x8000), 0)),
      end,
      out,
    ];
  },
);

/** Decodes a string just past the end of the turn's text, and returns its own end. With -1 words, all of it. */
export const decode = func("decode", 2, (_, address, words) => [
  set(WORDS_READ, 0),
  set(MAY_CHANGE, 0),
  decodeWords(address, words, TEXT_END, 0),
]);

/** The address of an object's name, or 0 if it has none. */
export const nameAddress = func("name_address", 1, (_, object, table) => [
  set(table, propertyTable(object)),
  select(object, select(load8(table), add(table, 1), 0), 0),
]);
