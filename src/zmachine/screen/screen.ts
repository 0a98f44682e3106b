import { COLUMN, IN_UPPER, ROW } from "../core/layout.js";
import type { Core } from "../runtime/core.js";
import { terminatingKeys } from "../runtime/keyboard.js";
import type { Prompt } from "../state/machine-state.js";
import { SCREEN_COLUMNS } from "../story/header.js";
import { rowsOf, STYLES, stylesOf } from "./cells.js";
import { KEYS } from "./keys.js";
import { cellsOf, statusHeight, statusLineOf } from "./status-line.js";

/** A run of characters in one style. */
export interface Span {
  text: string;
  reverse?: boolean;
  bold?: boolean;
  italic?: boolean;
}

/** What a story shows besides the main window's text. It is plain JSON. */
export interface Screen {
  statusLine: string[];
  /** The rest of the upper window, in a fixed pitch, without its margins and with wide gaps narrowed. */
  rows: Span[][];
  /** Where in `rows` typing will appear, counted from 0. */
  cursor: { row: number; column: number } | null;
  /** A field is a prompt for a key that shows what is typed, as a form does. */
  awaits: Prompt | "field";
  /** The named keys that the prompt hears. */
  keys: string[];
}

const WIDEST_GAP = 3;

/** The places that hold something, and up to `gap` empty ones between two that do. */
function kept(length: number, isUsed: (place: number) => boolean, gap: number): number[] {
  const used = Array.from({ length }, (_, place) => place).filter(isUsed);
  return used.flatMap((place, index) =>
    Array.from({ length: Math.min(gap + 1, (used[index + 1] ?? place + 1) - place) }, (_, at) => place + at),
  );
}

function spansOf(text: string, styles: string, columns: number[]): Span[] {
  const spans: Span[] = [];
  let last = -1;
  for (const column of columns) {
    const style = Number(styles[column] ?? 0);
    const flags = Object.entries(STYLES).flatMap(([name, bit]) => (style & bit ? [[name, true]] : []));
    if (style !== last) spans.push({ text: "", ...Object.fromEntries(flags) });
    spans[spans.length - 1].text += text[column] ?? " ";
    last = style;
  }
  return spans;
}

/** Stories lay out for the 232 rows and 128 columns that the header claims, so most of the window is margin. */
export function screenOf(core: Core, awaits: Screen["awaits"]): Screen {
  const top = statusHeight(core);
  const cells = cellsOf(core);
  const [texts, styles] = [rowsOf(cells).slice(top), stylesOf(cells).slice(top)];
  const isTyping = core.get(IN_UPPER) && (awaits === "field" || awaits === "line") && core.get(ROW) >= top;
  const [row, column] = isTyping
    ? [core.get(ROW) - top, Math.min(core.get(COLUMN), SCREEN_COLUMNS - 1)]
    : [-1, -1];
  const rows = kept(Math.max(texts.length, row + 1), (at) => at === row || !!texts[at], 1);
  const hasInk = (at: number) => at === column || rows.some((index) => (texts[index]?.[at] ?? " ") !== " ");
  const columns = kept(SCREEN_COLUMNS, hasInk, WIDEST_GAP);
  const heard = awaits === "line" ? terminatingKeys(core) : null;
  return {
    statusLine: statusLineOf(core),
    rows: rows.map((at) => spansOf(texts[at] ?? "", styles[at] ?? "", columns)),
    cursor: isTyping ? { row: rows.indexOf(row), column: columns.indexOf(column) } : null,
    awaits,
    keys: [...KEYS].flatMap(([name, code]) =>
      awaits !== "quit" && (heard?.(code) ?? true) ? [`<${name}>`] : [],
    ),
  };
}
