const COUNTER = /^((score|moves?|turns?):? *-?\d+ *)+$|^-?\d+ ?\/ ?\d+$/i;

/** What the status line shows besides the room, the score and the moves, such as a clock. */
export function otherStatus(game: {
  statusLine: readonly string[];
  location: { name: string } | null;
}): string[] {
  const room = game.location?.name.toLowerCase();
  return game.statusLine.filter((part) => part.toLowerCase() !== room && !COUNTER.test(part));
}
