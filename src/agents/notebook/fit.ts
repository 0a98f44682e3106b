import { head } from "../../text/clip.js";
/** The first `kept` characters of a result on one line, and a mark if there were more. */
export function excerpt(text: string, kept: number): string {
  const line = text.replace(/\s{2,}|[^\S ]/g, " ").trim();
  return line.length <= kept ? line : `${head(line, kept)}…`;
}

/** Providers refuse half a surrogate pair. */

/** The lines of as many of the newest items as fit in `room` characters, oldest first. */
export function newestThatFit<Item>(
  items: readonly Item[],
  room: number,
  describe: (item: Item, age: number) => string,
): string[] {
  const lines = [];
  for (let age = 1, left = room; age <= items.length; age++) {
    const line = describe(items[items.length - age], age);
    left -= line.length + 1;
    if (left < 0) break;
    lines.push(line);
  }
  return lines.reverse();
}
