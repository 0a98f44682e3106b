const PROMPT = ">".charCodeAt(0);
const SPACE = " ".charCodeAt(0);

/** Drops the ">" that ends the last line, and the blank space around the text. */
export function withoutPrompt(raw: string): string {
  let end = raw.length;
  while (end > 0 && raw.charCodeAt(end - 1) <= SPACE) end--;
  let start = end;
  while (start > 0 && raw.charCodeAt(start - 1) === PROMPT) start--;
  // Inform prints the copy of a quotation box after its prompt.
  if (start === end) return raw.replace(/^>(?=\[)/m, "").trim();
  // The ">" of "<MORE>" is text.
  const closesBracket =
    raw.charCodeAt(start - 1) > SPACE && raw.includes("<", raw.lastIndexOf("\n", start) + 1);
  return raw.slice(0, closesBracket ? end : start).trim();
}
