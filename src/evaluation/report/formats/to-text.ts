import { printable } from "../../../text/printable.js";
import type { Report } from "../build-report.js";
import { reportTables, type Table } from "../tables.js";

function layOut({ title, subtitle, notices, head, rows, notes }: Table) {
  const widths = head.map((name, column) => Math.max(name.length, ...rows.map((row) => row[column].length)));
  const line = (cells: readonly string[]) =>
    cells
      .map((cell, column) => (column ? cell.padStart(widths[column]) : cell.padEnd(widths[column])))
      .join("  ");
  const rule = widths.map((width) => "─".repeat(width));
  return [`${title} (${subtitle})`, ...notices, ...[head, rule, ...rows].map(line), ...notes].join("\n");
}

/** The verdict comes last, where a terminal leaves it in view. */
export function reportToText(report: Report): string {
  const { details, verdict } = reportTables(report);
  return `${printable([...details, ...verdict].map(layOut).join("\n\n"))}\n`;
}
