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

/** Everything about a machine that waits for input. It never changes. */
export interface MachineState {
  readonly story: Story;
  /** An image, then the core's registers. */
  readonly packed: string;
  /** The story's own undo states, oldest first. */
  readonly undo: readonly Image[];
  /** The story's own save slot, as Quetzal. */
  readonly savedGame: Uint8Array | null;
}
