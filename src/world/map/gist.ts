const LONGEST = 200;

/** A game's reply as one short line. */
export function gist(text: string): string {
  const line = text
    .slice(0, 4 * LONGEST)
    .replace(/\s+/g, " ")
    .trim();
  return line.length > LONGEST ? `${line.slice(0, LONGEST - 3).trimEnd()}...` : line;
}
