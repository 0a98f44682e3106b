const CARRYING = /\b(?:carrying|holding|wearing|you have|I have|you've got|I've got)\b(?: the following)?/i;
const NOTHING = /^(nothing|anything|no|none)\b/i;
const EMPTY_HANDED = /\bempty.handed/i;
const ARTICLE = /^(an?|the|some|your|my)\s+/i;
const ASIDE = /\s*\([^()]*\)/g;
const SEPARATOR = /,\s+(?:and\s+)?|\s+and\s+(?=(?:an?|the|some|your|my)\s|[$£\d])|\s+-\s+|\.\s+/;
const QUESTION = /\?\s*$|^tell me\b/i;

const indentOf = (line: string) => line.search(/\S/);

/** One thing a line. Lines that are indented further are the contents of the one before. */
function fromLines(list: string): string[] {
  const lines = list.split("\n").filter((line) => /\p{L}/u.test(line) && !QUESTION.test(line));
  const outer = lines.filter((line) => indentOf(line) === indentOf(lines[0]) && !/:\s*$/.test(line));
  return outer.length === 1 ? outer[0].split(/\s+-\s+|\.\s+/) : outer;
}

/** The things that a reply to "inventory" lists, or null if it is no inventory. */
export function listedThings(reply: string): string[] | null {
  const [opening, ...clauses] = reply.replace(ASIDE, "").split(CARRYING);
  if (clauses.length === 0) return EMPTY_HANDED.test(opening) ? [] : null;
  const things: string[] = [];
  for (const clause of clauses) {
    if (/^ (no|nothing)\b/.test(clause)) continue;
    const list = /^[ :-]*\n+/.exec(clause);
    const [paragraph] = clause.slice(list?.[0].length ?? 0).split("\n\n");
    const sentence = paragraph.replace(/^[ :]+|\.(\s[\s\S]*)?$/g, "").replace(/\s+/g, " ");
    things.push(...(list ? fromLines(paragraph) : sentence.split(SEPARATOR)));
    // What comes after a blank line is the rest of the turn.
    if (/\n\n(?!you('re| are) $)/i.test(clause.slice(list?.[0].length ?? 0))) break;
  }
  return things
    .map((thing) => thing.trim().replace(ARTICLE, "").replace(/\.$/, ""))
    .filter(
      (thing) => /\p{L}/u.test(thing) && !NOTHING.test(thing) && !/^(you|I)('re|'m| are| am)?$/i.test(thing),
    );
}
