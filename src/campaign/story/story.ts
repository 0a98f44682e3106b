export interface PlotNote {
  id: number;
  text: string;
  /** For a move of the antagonist's, the clock's value at which it is made. A clue has none. */
  at?: number;
}

/** The game master's private notes. Only the call that proposes changes ever reads them. */
export interface Plot {
  truth: string;
  antagonist: string;
  /** The hero has learned the truth. */
  solved: boolean;
  /** Those that are still hidden. */
  notes: PlotNote[];
  /** How many notes there have been, so that no id is used twice. */
  written: number;
}

/** The part of a campaign's state that shapes the telling, and no rule. */
export interface Storyline {
  plot?: Plot;
  /** The hero's past, as the player has told it. */
  backstory?: string;
  /** The latest of what play has revealed of the plot. */
  discoveries?: string[];
  /** The player's standing wishes, which every prompt carries. */
  instructions?: string[];
  /** The latest of what the player has put right. */
  corrections?: string[];
}
