import type { Story } from "../story/story.js";
import type { Image } from "./image.js";

/** In the order of their requests. */
export const PROMPTS = ["line", "key", "quit"] as const;
export type Prompt = (typeof PROMPTS)[number];

export interface RandomState {
  readonly seed: number;
  readonly value: number;
  /** When not 0, the generator counts from 1 up to this, over and over. */
  readonly cycle: number;
}

/** The story's own undo states, with the latest last. A level that it has not filled is empty. */
export type UndoLevels = readonly [Image, Image, Image, Image];

export function undoLevelsOf(images: Image[]): UndoLevels {
  const [oldest = "", older = "", old = "", latest = ""] = [-4, -3, -2, -1].map((place) => images.at(place));
  return [oldest, older, old, latest];
}

/** Everything about a machine that waits for input. It never changes. */
export interface MachineState {
  readonly story: Story;
  /** An image, then the core's registers. */
  readonly packed: string;
  readonly undo: UndoLevels;
  /** The story's own save slot, as Quetzal. */
  readonly savedGame: Uint8Array | null;
}
