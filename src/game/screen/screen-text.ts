import type { Screen, Span } from "../../zmachine/index.js";

export const SELECTED = "▶";
export const CURSOR = "_";

const hasWords = ({ text }: Span) => /[\p{L}\d]/u.test(text);
const isBlank = (row: Span[]) => row.every(({ text }) => text.trim() === "");

/** The spans that stand out by reverse video, or by its absence, as a menu's selection does. A title bar does not. */
function selection(rows: Span[][]): Span[] {
  const headed = rows.findIndex(isBlank);
  const hasBar =
    headed > 0 && rows.slice(0, headed).every((row) => row.filter(hasWords).every((span) => span.reverse));
  const spans = rows.slice(hasBar ? headed : 0).flatMap((row) => row.filter(hasWords));
  const reversed = spans.filter((span) => span.reverse);
  return 2 * reversed.length <= spans.length ? reversed : spans.filter((span) => !span.reverse);
}

/** A screen's rows as plain text, with marks for the selection and the cursor. */
export function screenText({ rows, cursor, awaits }: Screen): string {
  const selected = awaits === "key" ? selection(rows) : [];
  const lines = rows.map((row, index) => {
    const line = row
      .map((span) => (selected.includes(span) ? span.text.replace(/\S/, `${SELECTED} $&`) : span.text))
      .join("")
      // The mark takes the place of an indent, so that columns stay in line.
      .replace(`  ${SELECTED}`, SELECTED);
    const at = cursor?.row === index ? cursor.column : -1;
    return (line[at] === " " ? line.slice(0, at) + CURSOR + line.slice(at + 1) : line).trimEnd();
  });
  // The empty part of a box is one line.
  return lines.filter((line, index) => line !== lines[index - 1] || /[^│ ]/.test(line)).join("\n");
}
