/** What no probe can find out about a game. */
export interface Override {
  /** "victory" scores 1 for a win, in a game that keeps no score. */
  score?: "victory" | { byteAddress: number };
  /** Dying is how the game's puzzles are solved, so a death that it plays on from is no ending. */
  deathsArePuzzles?: true;
}

export const overrides: Readonly<Record<string, Override>> = {
  "905": { score: "victory" },
  huntdark: { score: "victory" },
  inhumane: { deathsArePuzzles: true },
  moonlit: { score: "victory" },
  murdac: { score: { byteAddress: 6357 } },
  partyfoul: { score: "victory" },
  weapon: { score: "victory" },
};
