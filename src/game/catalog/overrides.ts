/** What no probe can find out about a game. */
export interface Override {
  /** The game counts no moves, and the benchmark takes the minutes on its clock instead. */
  movesAreMinutes?: true;
  /** The game counts down, and the benchmark up. */
  negatedScore?: true;
  /** The ending that counts as the win, where the game calls none of them one. */
  victoryText?: string;
  /** Dying is how the game's puzzles are solved, so a death that it plays on from is no ending. */
  deathsArePuzzles?: true;
}

export const overrides: Readonly<Record<string, Override>> = {
  "905": { victoryText: "You have left Las Mesas" },
  afflicted: { negatedScore: true },
  cutthroat: { movesAreMinutes: true },
  inhumane: { deathsArePuzzles: true },
};
