import type { Frame } from "../runtime/frame.js";
import type { OutputState } from "../runtime/output.js";
import type { RandomState } from "../runtime/random.js";
import type { Pages } from "../story/pages.js";
import type { Story } from "../story/story.js";

export const UNDO_LEVELS = 4;

export type Prompt = "line" | "key" | "quit";

/** What a story's own save and undo keep: its memory and its stack. */
export interface Image {
  readonly pages: Pages;
  readonly frame: Frame;
  /** Whether the story has rewritten a property list's shape; null where that is not known yet. */
  readonly reshaped: boolean | null;
}

/** Everything about a machine that waits for input. It never changes. */
export interface MachineState extends Image {
  readonly story: Story;
  readonly prompt: Prompt;
  /** Where a line of input goes. */
  readonly textBuffer: number;
  readonly parseBuffer: number;
  readonly random: RandomState;
  readonly output: OutputState;
  /** The story's own undo states, oldest first. */
  readonly undo: readonly Image[];
  /** The story's own save slot, as Quetzal. */
  readonly savedGame: Uint8Array | null;
}
