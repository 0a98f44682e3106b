import { HEIGHT, IN_UPPER, PROMPT, ROW_BYTES, ROW_COUNT, ROW_STYLES, UPPER } from "../core/layout.js";
import type { Core } from "../runtime/core.js";
import { PROMPTS } from "../state/machine-state.js";
import { HEADER } from "../story/header.js";
import { rowsOf, STYLES } from "./cells.js";

const SHOWS_TIME = 0x02;
const TALLEST_STATUS = 3;
/** A gap, but not the one that pads a number after its label. */
const GAP = /(?<![: ]) {2,}|(?<=:) {8,}/;
const FRAME = /[─-▟]/g;

const signed = (word: number) => (word << 16) >> 16;

export const cellsOf = (core: Core, rows = core.get(ROW_COUNT)): Buffer =>
  core.bytes.subarray(UPPER, UPPER + rows * ROW_BYTES);

/** Up to version 3 the interpreter draws the status line, from the first three globals (section 8.2). */
export function statusOfGlobals(core: Core): { place: string; counters: string[] } {
  const { story } = core;
  const [room, first, second] = [0, 2, 4].map((at) => core.word(story.globalsAddress + at));
  const place = room >= 1 && room <= story.objectCount ? core.objectName(room) : "";
  if (!(core.bytes[HEADER.flags1] & SHOWS_TIME)) {
    return { place, counters: [`Score: ${signed(first)}`, `Moves: ${signed(second)}`] };
  }
  const time = `${String(((first + 11) % 12) + 1).padStart(2)}:${String(second).padStart(2, "0")}`;
  return { place, counters: [`Time: ${time} ${first >= 12 ? "pm" : "am"}`] };
}

/**
 * How many of the upper window's rows are a status line. Later stories draw their own and do not say so: it is all
 * of a low window, and the first row of a tall one, unless the story waits for a key there as a menu does.
 */
export function statusHeight(core: Core): number {
  if (core.story.version <= 3) return 0;
  const height = core.get(HEIGHT);
  const awaitsKey = PROMPTS[core.get(PROMPT)] === "key";
  const isLow = height <= TALLEST_STATUS && !(awaitsKey && core.get(IN_UPPER));
  let rows = isLow ? height : Number(!awaitsKey);
  // To leave a quotation box standing, a story may shrink the window to less than its status line's bar.
  const isBar = (row: number) => core.bytes[UPPER + row * ROW_BYTES + ROW_STYLES] & STYLES.reverse;
  while (isLow && rows > 0 && rows < TALLEST_STATUS && isBar(rows)) rows++;
  return Math.min(core.get(ROW_COUNT), rows);
}

export const hasRowsBelowStatus = (core: Core): boolean => core.get(ROW_COUNT) > statusHeight(core);

/** The status line's parts, in the order of reading. */
export function statusLineOf(core: Core): string[] {
  const drawn = core.story.version <= 3 ? statusOfGlobals(core) : null;
  const parts = drawn
    ? [drawn.place, ...drawn.counters]
    : rowsOf(cellsOf(core, statusHeight(core))).flatMap((row) => row.replace(FRAME, " ").split(GAP));
  return parts.map((part) => part.replace(/\s+/g, " ").trim()).filter((part) => /[\p{L}\d]/u.test(part));
}
