// The upper window's rows as they lie in memory: each has its characters, then a byte of style for each.
import { ROW_BYTES, ROW_STYLES } from "../core/layout.js";
import { SCREEN_COLUMNS } from "../story/header.js";

/** The bits of a style (section 8.7.1 of the standard). */
export const STYLES = { reverse: 1, bold: 2, italic: 4 } as const;

const starts = (cells: Buffer) =>
  Array.from({ length: cells.length / ROW_BYTES }, (_, row) => row * ROW_BYTES);

export const rowsOf = (cells: Buffer): string[] =>
  starts(cells).map((start) => cells.toString("utf16le", start, start + ROW_STYLES).trimEnd());

/** For each row, a digit for each cell's style, up to the last that has one. */
export const stylesOf = (cells: Buffer): string[] =>
  starts(cells).map((start) =>
    cells
      .subarray(start + ROW_STYLES, start + ROW_BYTES)
      .join("")
      .replace(/0+$/, ""),
  );

export function packCells(rows: string[], styles: string[]): Buffer {
  const cells = Buffer.alloc(rows.length * ROW_BYTES);
  for (const [row, text] of rows.entries()) {
    cells.write(text.padEnd(SCREEN_COLUMNS), row * ROW_BYTES, "utf16le");
    cells.set(Array.from(styles[row] ?? "", Number), row * ROW_BYTES + ROW_STYLES);
  }
  return cells;
}
