import type { Dictionary, Machine } from "../../zmachine/index.js";
import { META_WORDS } from "./common-words.js";
import { spellWords, wordsOf } from "./spell-words.js";

export type PartOfSpeech = "verb" | "noun" | "adjective" | "preposition" | "direction" | "meta";

/** The bit that marks each part of speech in the first data byte of a dictionary entry. */
export type WordFlags = Partial<Record<PartOfSpeech, number>>;

export interface Word {
  /** Where its dictionary entry is; this is how a story's code and objects refer to it. */
  address: number;
  spelling: string;
  partsOfSpeech: PartOfSpeech[];
}

/** Leaves out the words that Inform hides with a comma, and Infocom's "#" commands and "zz" placeholders. */
const TYPEABLE = /^(?!zz)[\p{L}\d][\p{L}\d'-]*$/u;

const MOST_REMEMBERED = 20_000;

/** The words of a story's dictionary, spelled in full as its objects' `names` and its `prose` show. */
export function readWords(machine: Machine, wordFlags: WordFlags, names: string, prose: string): Word[] {
  const { dictionary, memory } = machine;
  const spellings = spellWords(machine, names, prose);
  const flags = Object.entries(wordFlags);
  const meta = new Set(META_WORDS.map((word) => dictionary.lookup(word)));
  return dictionary.entries.map(({ address, word }) => {
    const data = memory[address + dictionary.keyBytes];
    const parts = flags.filter(([, flag]) => data & flag).map(([part]) => part as PartOfSpeech);
    const mayBeVerb =
      parts.includes("verb") || !parts.some((part) => part === "noun" || part === "adjective");
    // Generators of games put a prefix of their own before a debugging verb.
    const isMeta = meta.has(address) || META_WORDS.includes(word.split("-")[1]);
    if (mayBeVerb && isMeta && !parts.includes("meta")) parts.push("meta");
    return { address, spelling: spellings.get(address) ?? word, partsOfSpeech: parts };
  });
}

/** Finds a story's words by address or by spelling. */
export class Vocabulary {
  /** Whether the dictionary itself marks the meta words. If not, their synonyms are unmarked. */
  readonly flagsMeta: boolean;
  private readonly found = new Map<string, number>();
  private readonly byAddress = new Map<number, Word>();

  constructor(
    private readonly dictionary: Pick<Dictionary, "lookup">,
    wordFlags: WordFlags,
    readonly words: Word[],
  ) {
    this.flagsMeta = wordFlags.meta !== undefined;
    for (const word of words) this.byAddress.set(word.address, word);
  }

  at(address: number) {
    return this.byAddress.get(address);
  }

  find(spelling: string) {
    let address = this.found.get(spelling);
    if (address === undefined) {
      address = this.dictionary.lookup(spelling);
      if (this.found.size < MOST_REMEMBERED) this.found.set(spelling, address);
    }
    return this.at(address);
  }

  /** The known words of a text. */
  wordsIn(text: string) {
    return this.typeable(wordsOf(text).map((word) => this.find(word)?.address ?? 0));
  }

  /** The words at these addresses, less anything that is not a word or cannot be typed. */
  typeable(addresses: Iterable<number>) {
    const words: Word[] = [];
    for (const address of addresses) {
      const word = this.byAddress.get(address);
      if (word && TYPEABLE.test(word.spelling)) words.push(word);
    }
    return words;
  }
}

export const isA = (word: Word, part: PartOfSpeech) => word.partsOfSpeech.includes(part);
