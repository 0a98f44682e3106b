// The grid above the main text: status lines, menus and quotation boxes (section 8 of the standard).

import { GRAPHICS_FONT } from "../screen/graphics-font.js";
import { SCREEN_COLUMNS, SCREEN_ROWS } from "../story/header.js";
import {
  add,
  and,
  type Code,
  eq,
  forRange,
  ge,
  gt,
  increase,
  le,
  load16,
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
  store8,
  store16,
  store32,
  sub,
  tee,
  type Value,
  when,
  whilst,
} from "../wasm/code.js";
import { splat8, splat16, storeVector, VECTOR_BYTES } from "../wasm/vector.js";
import { func, proc } from "./define.js";
import { spend } from "./host.js";
import {
  COLUMN,
  FONT,
  GLYPHS,
  HEIGHT,
  IN_UPPER,
  ROW,
  ROW_BYTES,
  ROW_COUNT,
  ROW_STYLES,
  STYLE,
  TELETYPE_END,
  TELETYPE_FLUSHED,
  UPPER,
} from "./layout.js";
import { isWithin, storeWord } from "./memory.js";

const TWO_SPACES = 0x00200020;
/** Fixed pitch, the fourth style, is all that the window has. */
const SHOWN_STYLES = 7;

const put = (column: Value, unit: Value, style: Value): Code => [
  store16(add(mul(ROW, ROW_BYTES), shl(column, 1)), unit, UPPER),
  store8(add(mul(ROW, ROW_BYTES), column), style, UPPER + ROW_STYLES),
];

export const flushTeletype: Code = set(TELETYPE_FLUSHED, TELETYPE_END);
/** Whether text lies below the window, as a quotation box does. */
export const overhangs: Value = gt(ROW_COUNT, HEIGHT);
/** Drops what lies below the window. A quotation box stays until the player answers. */
export const trimWindow: Code = set(ROW_COUNT, min(ROW_COUNT, HEIGHT));
/** Whether `putAtCursor` may be used. */
export const isCursorInRows: Value = select(lt(ROW, ROW_COUNT), lt(COLUMN, SCREEN_COLUMNS), 0);
export const putAtCursor = (unit: Value): Code => [put(COLUMN, unit, STYLE), increase(COLUMN)];

export const isInGraphics: Value = eq(FONT, GRAPHICS_FONT);
/** How a character looks in the graphics font. */
export const glyphOf = (unit: Value): Value =>
  select(isWithin(unit, 32, 127), load16(shl(and(unit, 127), 1), GLYPHS - 64), unit);

/** The same, many times over. What passes the right edge is lost. */
export const repeatAtCursor = proc("repeat_at_cursor", 2, (_, unit, count, row, column, limit) => [
  set(row, mul(ROW, ROW_BYTES)),
  set(limit, min(add(tee(column, COLUMN), count), SCREEN_COLUMNS)),
  whilst(le(add(column, VECTOR_BYTES), limit), [
    [0, VECTOR_BYTES].map((offset) => storeVector(add(row, shl(column, 1)), splat16(unit), UPPER + offset)),
    storeVector(add(row, column), splat8(STYLE), UPPER + ROW_STYLES),
    increase(column, VECTOR_BYTES),
  ]),
  forRange(column, column, limit, put(column, unit, STYLE)),
  set(COLUMN, limit),
]);

export const moveTo = proc("move_to", 2, (_, row, column) => [
  set(ROW, max(0, min(row, SCREEN_ROWS - 1))),
  set(COLUMN, max(0, min(column, SCREEN_COLUMNS))),
]);

/** Adds blank rows down to the cursor. */
const openRow = proc("open_row", 0, (_, start, at) =>
  when(ge(ROW, ROW_COUNT), [
    spend(shl(sub(ROW, ROW_COUNT), 4)),
    forRange(
      start,
      mul(ROW_COUNT, ROW_BYTES),
      mul(add(ROW, 1), ROW_BYTES),
      [
        forRange(at, start, add(start, ROW_STYLES), store32(at, TWO_SPACES, UPPER), 4),
        forRange(at, add(start, ROW_STYLES), add(start, ROW_BYTES), store32(at, 0, UPPER), 4),
      ],
      ROW_BYTES,
    ),
    set(ROW_COUNT, add(ROW, 1)),
  ]),
);

export const putInWindow = proc("put_in_window", 1, (_, unit) =>
  when(
    eq(unit, 10),
    moveTo(add(ROW, 1), 0),
    when(lt(COLUMN, SCREEN_COLUMNS), [openRow(), putAtCursor(unit)]),
  ),
);

const erase: Code = [set(ROW_COUNT, 0), moveTo(0, 0)];

const resize = proc("resize", 1, (_, height) => [
  set(HEIGHT, min(height, SCREEN_ROWS)),
  when(ge(ROW, HEIGHT), moveTo(0, 0)),
]);

export const splitWindow = proc("split_window", 1, (story, height) => [
  resize(height),
  story.version === 3 ? erase : [],
]);

export const setWindow = proc("set_window", 1, (_, window) => [
  flushTeletype,
  set(IN_UPPER, eq(window, 1)),
  when(IN_UPPER, moveTo(0, 0)),
]);

/** The main window is a scroll of text, so erasing it loses nothing. */
export const eraseWindow = proc("erase_window", 1, (_, window) => [
  when(window, erase),
  when(eq(window, -1), [resize(0), set(IN_UPPER, 0)]),
]);

export const eraseLine = proc("erase_line", 1, (_, how, at) => [
  when(or(ne(how, 1), not(IN_UPPER)), ret()),
  spend(16),
  openRow(),
  forRange(at, COLUMN, SCREEN_COLUMNS, put(at, 32, 0)),
]);

export const setCursor = proc("set_cursor", 2, (_, row, column) => [
  when(not(IN_UPPER), ret()),
  // Menus often draw below their window, and Standard 1.1 asks for it to grow.
  when(gt(row, HEIGHT), resize(row)),
  moveTo(sub(row, 1), sub(column, 1)),
]);

export const storeCursor = proc("store_cursor", 1, (_, address) => [
  storeWord(address, add(ROW, 1)),
  storeWord(add(address, 2), add(COLUMN, 1)),
]);

/** Styles add up, until style 0 clears them. */
export const setStyle = (style: Value): Code =>
  set(STYLE, select(style, and(or(STYLE, style), SHOWN_STYLES), 0));

/** Returns the previous font, or 0 if this one is not available. Font 0 only asks. */
export const setFont = func("set_font", 1, (_, font, previous) => [
  set(previous, FONT),
  when(or(eq(font, 1), isWithin(font, GRAPHICS_FONT, 5)), set(FONT, font), when(font, ret(0))),
  previous,
]);
