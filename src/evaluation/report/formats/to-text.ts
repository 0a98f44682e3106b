import { printable } from "../../../text/printable.js";
import type { Report } from "../build-report.js";
import { isQualifier, reportTables, type Table } from "../tables.js";

const GAP = "  ";

/** The columns in parts that each fit in `width`, and each begin with the rows' names. */
function partsOf(head: readonly string[], widths: number[], width: number): number[][] {
  const figures: number[][] = [];
  for (let column = 1; column < head.length; column++) {
    if (isQualifier(head[column])) figures[figures.length - 1].push(column);
    else figures.push([column]);
  }
  const fits = (columns: number[]) =>
    columns.reduce((sum, column) => sum + GAP.length + widths[column], -GAP.length) <= width;
  const parts: number[][] = [];
  for (const figure of figures) {
    const last = parts.at(-1);
    if (last && fits([...last, ...figure])) last.push(...figure);
    else parts.push([0, ...figure]);
  }
  return parts;
}

function layOut({ title, subtitle, notices, head, rows, notes }: Table, width: number) {
  const widths = head.map((name, column) => Math.max(name.length, ...rows.map((row) => row[column].length)));
  const pad = (cell: string, column: number) =>
    column ? cell.padStart(widths[column]) : cell.padEnd(widths[column]);
  const lines = [head, widths.map((length) => "─".repeat(length)), ...rows];
  const parts = partsOf(head, widths, width).map((columns) =>
    lines.map((cells) => columns.map((column) => pad(cells[column], column)).join(GAP)).join("\n"),
  );
  return [`${title} (${subtitle})`, ...notices, parts.join("\n\n"), ...notes].join("\n");
}

/** The verdict comes last, where a terminal leaves it in view. A table wider than `width` is printed in parts. */
export function reportToText(report: Report, width?: number): string {
  const { details, verdict } = reportTables(report);
  const tables = [...details, ...verdict].map((table) => layOut(table, width || Infinity));
  return `${printable(tables.join("\n\n"))}\n`;
}
