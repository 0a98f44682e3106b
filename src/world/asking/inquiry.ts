/** What is learned of a story that is asked and not read, beyond its words, forms of command and cells. */
export interface Inquiry {
  /** How many letters of a word the parser reads, in a story with no dictionary; else 0. */
  letters: number;
  /** The cells that were seen to change what the player sees. */
  provenCells: number[];
  /** For each object, the words that it answers to; empty where objects are not known. */
  objectWords: string[][];
  /** For each object, the others that the story's code names beside it. */
  partners: number[][];
  /** For a form of command, the objects that its rules name; missing where that is not known. */
  targets: Record<string, number[] | undefined>;
}
