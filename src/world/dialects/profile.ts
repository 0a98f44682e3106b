import type { Word } from "../vocabulary/vocabulary.js";

/** What an object's properties say about it. */
export interface ObjectProfile {
  /** The words that the parser accepts for it, and those among them that can end a phrase. */
  words: Word[];
  nouns: Word[];
  /** The known words of its printed name. */
  printed: Word[];
  /** Its names when nothing else answers to its words; worked out when first needed. */
  plainPhrases?: string[];
  routines: number[];
  /** Other words and objects that its properties hold: scenery of a room, a door's key. */
  otherWords: Word[];
  related: Set<number>;
  /** Equal for objects whose properties hold the same small numbers, such as a kind or a state. */
  traits: number;
}

/** The properties in which a story's objects keep their words. */
export interface NameProperties {
  nounProperty: number;
  /** 0 where adjectives are listed with the nouns. */
  adjectiveProperty: number;
}

/** And how to read them. */
export interface NameLayout extends NameProperties {
  /** The dictionary addresses in the data of the adjectives' property. */
  adjectivesIn(data: Uint8Array): number[];
  /** The values in a table that another property's data points to. */
  valuesBehind(data: Uint8Array): number[];
}
