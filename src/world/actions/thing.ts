import type { Reactions } from "../code/behaviour.js";

/** Something that a command can name. */
export interface Thing {
  /** Its object, or 0 if it is only a word. */
  id: number;
  /** What to call it; null if the parser cannot see it. Finding out may run commands. */
  name: () => string | null;
  /** "around" is what a story offers everywhere: directions, the ground, the player's hands. */
  place: "held" | "packed" | "room" | "nested" | "around";
  attributes: [low: number, high: number];
  hasContents: boolean;
  isCharacter: boolean;
  reactions: Reactions;
  related: ReadonlySet<number>;
}
