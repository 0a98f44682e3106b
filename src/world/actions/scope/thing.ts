import type { Attributes, Rules } from "../../code/rule.js";

/** Something that a command can name. */
export interface Thing {
  /** Its object, or -1 if it is only a word. */
  id: number;
  /** Its place in the scope's list. */
  index: number;
  /** What to call it; null if the parser cannot see it. Finding out may run commands. */
  name: () => string | null;
  /** "around" is what a story offers everywhere: directions, the ground, the player's hands. */
  place: "held" | "packed" | "room" | "nested" | "around";
  parent: number;
  attributes: Attributes;
  hasContents: boolean;
  isCharacter: boolean;
  /** What the search has found so far: that it can be carried, and that things can be put in or on it. */
  isPortable: boolean;
  isReceptive: boolean;
  rules: Rules;
  related: ReadonlySet<number>;
}

/** Scenery that has a word but no object of its own. */
export const wordThing = (word: string, index: number, rules: Rules = new Map()): Thing => ({
  id: -1,
  index,
  name: () => word,
  place: "nested",
  parent: 0,
  attributes: [0, 0],
  hasContents: false,
  isCharacter: false,
  isPortable: false,
  isReceptive: false,
  rules,
  related: new Set(),
});
