// The four output streams (section 7 of the standard).

import { HEADER, TRANSCRIPT_FLAG } from "../../story/header.js";
import { UNKNOWN, UNPRINTABLE } from "../../text/charset.js";
import {
  add,
  and,
  type Code,
  div,
  drop,
  eq,
  firstOf,
  forRange,
  ge,
  gt,
  increase,
  load8,
  load16,
  lowestBit,
  lt,
  max,
  mul,
  ne,
  not,
  or,
  rem,
  ret,
  select,
  set,
  shl,
  store16,
  sub,
  tee,
  type Value,
  type Variable,
  when,
  whilst,
} from "../../wasm/code.js";
import { eq16, loadVector, splat16, topBits, VECTOR_BYTES } from "../../wasm/vector.js";
import { type CoreFunction, func, proc } from "../define.js";
import { askHost, fault, Service, spend } from "../host.js";
import {
  COLUMN,
  IN_UPPER,
  MAX_TABLE_DEPTH,
  MAX_TURN_CHARACTERS,
  RECORDING,
  ROW,
  SCREEN_ON,
  TABLE_COUNT,
  TABLES,
  TELETYPE,
  TELETYPE_END,
  TELETYPE_MAIN_END,
  TELETYPE_ON,
  TEXT,
  TEXT_END,
  TRANSCRIPT,
  TRANSCRIPT_END,
  WORDS_READ,
} from "../layout.js";
import { isWithin, storeByte, storeWord, word, wrapped } from "../memory.js";
import {
  flushTeletype,
  glyphOf,
  isCursorInRows,
  isInGraphics,
  moveTo,
  overhangs,
  putAtCursor,
  putInWindow,
  repeatAtCursor,
  trimWindow,
} from "../upper-window.js";
import { nameAddress, unitOf, zsciiOf } from "./decode.js";
import { recall } from "./recall.js";

const isTranscribing = and(load8(HEADER.flags2), TRANSCRIPT_FLAG);
/** Not 0 if text goes anywhere but to the window that is selected, or not as it is. */
const isDiverted = [TABLE_COUNT, TELETYPE_ON, not(SCREEN_ON), isTranscribing, isInGraphics].reduce(or);

const isPlainlyInRows = and(and(IN_UPPER, not(isDiverted)), isCursorInRows);

const checkLength = (bytes: Value): Code =>
  when(gt(bytes, 2 * MAX_TURN_CHARACTERS), fault("it printed on without asking for input"));
const checkText = checkLength(add(TEXT_END, TRANSCRIPT_END));
const append = (buffer: number, length: Variable, unit: Value): Code => [
  store16(length, unit, buffer),
  increase(length, 2),
];

export const beginTurn: Code = [
  [TEXT_END, TRANSCRIPT_END, TELETYPE_END, TELETYPE_MAIN_END].map((length) => set(length, 0)),
  flushTeletype,
  trimWindow,
];

/** Whether the turn's text has one. What lies past its end is left over from earlier turns. */
export const hasAsterisk = func("has_asterisk", 0, (_, at, found) => [
  forRange(
    at,
    0,
    TEXT_END,
    when(
      tee(found, topBits(eq16(loadVector(at, TEXT), splat16("*".charCodeAt(0))))),
      ret(lt(add(at, lowestBit(found)), TEXT_END)),
    ),
    VECTOR_BYTES,
  ),
  0,
]);

const writeToTable = proc("write_to_table", 1, (_, zscii, table, length) => [
  spend(1),
  set(table, load16(shl(TABLE_COUNT, 1), TABLES - 2)),
  set(length, word(table)),
  storeByte(add(add(table, 2), length), zscii),
  storeWord(table, add(length, 1)),
]);

export const typeUnit = proc("type_unit", 1, (_, unit) => [
  append(TELETYPE, TELETYPE_END, unit),
  checkLength(TELETYPE_END),
]);

export const printUnit = proc("print_unit", 1, (_, unit) => [
  when(TABLE_COUNT, [writeToTable(zsciiOf(unit)), ret()]),
  when(and(TELETYPE_ON, SCREEN_ON), [
    typeUnit(unit),
    when(not(IN_UPPER), set(TELETYPE_MAIN_END, TELETYPE_END)),
  ]),
  when(isInGraphics, set(unit, glyphOf(unit))),
  when(IN_UPPER, [
    when(SCREEN_ON, when(and(isCursorInRows, ne(unit, 10)), putAtCursor(unit), putInWindow(unit))),
    ret(),
  ]),
  // After drawing a quotation box, a story prints a plain copy with the screen off. That copy is the one
  // that a reader of the main text would otherwise miss.
  when(or(SCREEN_ON, overhangs), append(TEXT, TEXT_END, unit)),
  when(isTranscribing, append(TRANSCRIPT, TRANSCRIPT_END, unit)),
  checkText,
]);

export const printString = proc("print_string", 1, (_, address, limit, at) => [
  set(limit, recall(address)),
  spend(WORDS_READ),
  when(not(or(isDiverted, IN_UPPER)), [set(TEXT_END, limit), checkText, ret()]),
  set(at, TEXT_END),
  whilst(lt(at, limit), [
    // The first character may open a row of the upper window. The rest of a line then need no more checks.
    printUnit(load16(at, TEXT)),
    increase(at, 2),
    when(
      isPlainlyInRows,
      whilst(and(and(lt(at, limit), isCursorInRows), ne(load16(at, TEXT), 10)), [
        putAtCursor(load16(at, TEXT)),
        increase(at, 2),
      ]),
    ),
  ]),
]);

export const printObject = proc("print_object", 1, (_, object, name) =>
  when(tee(name, nameAddress(object)), printString(name)),
);

export const printCharacter = proc("print_character", 1, (_, zscii, unit) =>
  when(TABLE_COUNT, when(zscii, writeToTable(zscii)), when(tee(unit, unitOf(zscii)), printUnit(unit))),
);

/** Prints a plain character many times if that can be done at once, and returns how many times it did. */
export const printRun = func("print_run", 2, (_, unit, count) => [
  when(not(isPlainlyInRows), ret(0)),
  repeatAtCursor(unit, count),
  count,
]);

export const printNumber: CoreFunction<false> = proc("print_number", 1, (_, number) => [
  when(lt(number, 0), [printUnit("-".charCodeAt(0)), set(number, sub(0, number))]),
  when(ge(number, 10), printNumber(div(number, 10))),
  printUnit(add(rem(number, 10), "0".charCodeAt(0))),
]);

const isUnprintable = (unit: Value) =>
  UNPRINTABLE.map(([from, limit]) => isWithin(unit, from, limit)).reduce(or);

export const printUnicode = proc("print_unicode", 1, (_, unit) =>
  printUnit(select(isUnprintable(unit), UNKNOWN, unit)),
);

/** Bit 0 says that it can be printed, and bit 1 that it can be typed. */
export const checkUnicode = func("check_unicode", 1, (_, unit) => [
  spend(8),
  select(or(eq(unit, UNKNOWN), ne(zsciiOf(unit), UNKNOWN)), 3, not(isUnprintable(unit))),
]);

export const printTable = proc("print_table", 4, (_, address, width, height, skip, row, column, line, at) => [
  set(row, ROW),
  set(column, COLUMN),
  forRange(line, 0, height, [
    spend(add(width, 1)),
    when(line, when(and(IN_UPPER, not(TABLE_COUNT)), moveTo(add(row, line), column), printUnit(10))),
    forRange(
      at,
      0,
      width,
      printCharacter(load8(wrapped(add(add(address, mul(line, add(width, skip))), at)))),
    ),
  ]),
]);

/** A negative number turns that stream off. */
export const selectStream = proc("select_stream", 2, (_, stream, table, on, number) => [
  flushTeletype,
  set(on, gt(stream, 0)),
  set(number, max(stream, sub(0, stream))),
  firstOf([
    [eq(number, 1), set(SCREEN_ON, on)],
    [eq(number, 2), storeByte(HEADER.flags2, or(and(load8(HEADER.flags2), ~TRANSCRIPT_FLAG), on))],
    [eq(number, 4), set(RECORDING, on)],
    [eq(stream, -3), set(TABLE_COUNT, max(0, sub(TABLE_COUNT, 1)))],
    [
      eq(stream, 3),
      [
        when(eq(TABLE_COUNT, MAX_TABLE_DEPTH), fault("output to memory is nested too deeply")),
        storeWord(table, 0),
        store16(shl(TABLE_COUNT, 1), table, TABLES),
        increase(TABLE_COUNT),
      ],
    ],
  ]),
]);

/** Only a teletype shows the status line of versions 1 to 3. */
export const showStatus: Code = when(TELETYPE_ON, [drop(askHost(Service.statusLine)), flushTeletype]);
