import type { Machine } from "../../zmachine/index.js";
import { COMMON_VERBS, LONG_WORDS } from "./common-words.js";

/** A word this short is whole in every dictionary, even with one character that takes two places. */
const SHORTEST_CUT = 5;

export const wordsOf = (text: string): string[] =>
  text.toLowerCase().match(/[\p{L}\d]+(?:['-][\p{L}\d]+)*/gu) ?? [];

/**
 * The full spelling of each dictionary word, by address. `sources` are texts from the story, most trusted first.
 * Within one source the shortest spelling wins, which leaves out plurals and participles.
 */
export function spellWords(machine: Machine, names: string, prose: string) {
  const { dictionary } = machine;
  const spellings = new Map<number, string>();
  for (const source of [COMMON_VERBS, wordsOf(names), LONG_WORDS, wordsOf(prose)]) {
    const words = [...new Set(source)].filter((word) => word.length >= SHORTEST_CUT);
    for (const word of words.sort((a, b) => a.length - b.length)) {
      const address = dictionary.lookup(word);
      if (address && !spellings.has(address)) spellings.set(address, word);
    }
  }
  const named = new Set(wordsOf(names));
  for (const { address, word } of dictionary.entries) {
    const spelling = spellings.get(address) ?? word;
    // The entry is a whole word if the text only inflects it, but a thing that is called "candles" is no "candle".
    const inflection = named.has(spelling) ? /^(d|ed|ing|ly|'s)$/ : /^(s|es|d|ed|ing|ly|'s)$/;
    spellings.set(address, inflection.test(spelling.slice(word.length)) ? word : spelling);
  }
  return spellings;
}
