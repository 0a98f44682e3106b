import { printable } from "../../../text/printable.js";
import type { Report } from "../build-report.js";
import { reportTables, type Table } from "../tables.js";

/** Names and errors stay text: on one line, with no markup. */
const plain = (text: string) =>
  printable(text)
    .replace(/\s+/g, " ")
    .replace(/[\\`*_[\]<>|~&#$]|^[+-](?= )/g, "\\$&");

function layOut({ title, subtitle, notices, head, rows, notes }: Table) {
  const line = (cells: readonly string[]) => `| ${cells.join(" | ")} |`;
  const rule = line(head.map((_, column) => (column ? "---:" : ":---")));
  const [top, ...body] = [head, ...rows].map((cells) => line(cells.map(plain)));
  const table = [top, rule, ...body].join("\n");
  const warnings = notices.map((notice) => `> ${plain(notice)}`);
  return [`## ${plain(title)}`, plain(subtitle), ...warnings, table, ...notes.map(plain)].join("\n\n");
}

/** With tables as GitHub reads them. */
export function reportToMarkdown(report: Report): string {
  const { details, verdict } = reportTables(report);
  return `${[...verdict, ...details].map(layOut).join("\n\n")}\n`;
}
