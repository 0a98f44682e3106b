import { printable } from "../../../text/printable.js";
import type { Report } from "../build-report.js";
import { reportTables, type Table } from "../tables.js";

const SPELLED: Readonly<Record<string, string>> = {
  "\\": "\\textbackslash{}",
  "~": "\\textasciitilde{}",
  "^": "\\textasciicircum{}",
  "<": "\\textless{}",
  ">": "\\textgreater{}",
  "|": "\\textbar{}",
  "·": "\\textperiodcentered{}",
  "–": "--",
  // After the end of a row, these would be read as its options.
  "[": "{[}",
  "*": "{*}",
};

const plain = (text: string) =>
  printable(text)
    .replace(/\s+/g, " ")
    .replace(/[\\~^<>|·–[*&%$#_{}]/g, (mark) => SPELLED[mark] ?? `\\${mark}`);

/** So many fit across a page in small type. */
const MOST_COLUMNS = 7;

function tabular(lines: readonly (readonly string[])[]) {
  const [top, ...body] = lines.map((cells) => `${cells.map(plain).join(" & ")} \\\\`);
  const columns = "l".padEnd(lines[0].length, "r");
  return [
    `\\begin{tabular}{${columns}}`,
    "\\hline",
    top,
    "\\hline",
    ...body,
    "\\hline",
    "\\end{tabular}",
  ].join("\n");
}

/** A wide table is set as two, each with the first column. */
function layOut({ title, subtitle, notices, head, rows, notes }: Table) {
  const lines = [head, ...rows];
  const parts =
    head.length > MOST_COLUMNS + 1
      ? [
          lines.map((cells) => cells.slice(0, MOST_COLUMNS)),
          lines.map((cells) => [cells[0], ...cells.slice(MOST_COLUMNS)]),
        ]
      : [lines];
  const tables = parts.map((part, index) => {
    const caption = `\\caption{${plain(`${title} (${index ? "continued" : subtitle})`)}}`;
    const above = index === 0 ? notices.map(plain) : [];
    const below = index === parts.length - 1 ? notes.map(plain) : [];
    const body = [...above, tabular(part), ...below].join("\n\\par\\smallskip\n");
    return ["\\begin{table}[htbp]", "\\centering\\scriptsize", caption, body, "\\end{table}"].join("\n");
  });
  return tables.join("\n\n");
}

/** Tables for a paper to `\input`. They need no package. */
export function reportToLatex(report: Report): string {
  const { details, verdict } = reportTables(report);
  return `${[...verdict, ...details].map(layOut).join("\n\n")}\n`;
}
