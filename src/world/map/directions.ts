export const DIRECTIONS = [
  "north",
  "south",
  "east",
  "west",
  "northeast",
  "southwest",
  "northwest",
  "southeast",
  "up",
  "down",
  "in",
  "out",
] as const;

export type Direction = (typeof DIRECTIONS)[number];

const SPELLINGS = new Map<string, Direction>([
  ...DIRECTIONS.map((direction) => [direction, direction] as const),
  ["n", "north"],
  ["s", "south"],
  ["e", "east"],
  ["w", "west"],
  ["ne", "northeast"],
  ["sw", "southwest"],
  ["nw", "northwest"],
  ["se", "southeast"],
  ["u", "up"],
  ["d", "down"],
  ["inside", "in"],
  ["outside", "out"],
]);

/** The direction that a command walks in ("go n", "N."), or null for any other command. */
export function directionOf(command: string): Direction | null {
  const word = /^(?:(?:go|walk|run)\s+(?:to\s+)?(?:the\s+)?)?([a-z]+)\s*[.!]?$/.exec(
    command.trim().toLowerCase(),
  );
  return (word && SPELLINGS.get(word[1])) ?? null;
}

/** DIRECTIONS lists opposites in pairs. */
export const oppositeOf = (direction: Direction): Direction => DIRECTIONS[DIRECTIONS.indexOf(direction) ^ 1];

/** What to type to walk in a direction. Some games know the diagonals by their initials only. */
export const commandFor = (direction: Direction): string =>
  direction.replace(/^([ns])[a-z]{4}([ew])[a-z]+$/, "$1$2");
