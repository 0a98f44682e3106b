const PROMPT = ">".charCodeAt(0);
const SPACE = " ".charCodeAt(0);

/** Drops the trailing ">" and the blank space around the text. */
export function withoutPrompt(raw: string): string {
  let end = raw.length;
  for (; end > 0; end--) {
    const code = raw.charCodeAt(end - 1);
    if (code > SPACE && code !== PROMPT) break;
  }
  // The ">" of "<MORE>" is text.
  if (raw.charCodeAt(end) === PROMPT && raw.lastIndexOf("<", end) > raw.lastIndexOf("\n", end)) end++;
  return raw.slice(0, end).trimStart();
}
