/** What one input led to. */
export interface Turn {
  /** The main window's text, without the prompt. */
  readonly text: string;
  /** The change of score; 0 where the score is unknown. */
  readonly reward: number;
  readonly score: number | null;
  readonly moves: number | null;
  readonly done: boolean;
  readonly won: boolean;
}
