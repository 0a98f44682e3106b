import type { Machine } from "../../zmachine/index.js";
import type { Grammar } from "../grammar/grammar.js";
import { INFOCOM_WORD } from "../grammar/infocom-grammar.js";
import { INFORM_WORD } from "../grammar/inform-grammar.js";
import { META_WORDS } from "./common-words.js";
import { spellWords } from "./spell-words.js";

export type PartOfSpeech = "verb" | "noun" | "adjective" | "preposition" | "direction" | "meta";

export interface Word {
  /** Where its dictionary entry is; this is how a story's code and objects refer to it. */
  address: number;
  spelling: string;
  partsOfSpeech: PartOfSpeech[];
}

/** Leaves out the words that Inform hides with a comma, and Infocom's "#" commands and "zz" placeholders. */
const TYPEABLE = /^(?!zz)[\p{L}\d][\p{L}\d'-]*$/u;

const MOST_REMEMBERED = 20_000;

/** A story's dictionary, spelled in full. */
export class Vocabulary {
  readonly words: Word[];
  private readonly found = new Map<string, number>();
  private readonly byAddress: Map<number, Word>;

  constructor(
    private readonly machine: Machine,
    format: Grammar["format"],
    names: string,
    prose: string,
  ) {
    const { dictionary, memory } = machine;
    const spellings = spellWords(machine, names, prose);
    const flags = Object.entries({ infocom: INFOCOM_WORD, inform: INFORM_WORD, none: {} }[format]);
    const meta = new Set(META_WORDS.map((word) => dictionary.lookup(word)));
    this.words = dictionary.entries.map(({ address, word }) => {
      const data = memory[address + dictionary.keyBytes];
      const parts = flags.filter(([, flag]) => data & flag).map(([part]) => part as PartOfSpeech);
      const mayBeVerb =
        parts.includes("verb") || !parts.some((part) => part === "noun" || part === "adjective");
      // Generators of games put a prefix of their own before a debugging verb.
      const isMeta = meta.has(address) || META_WORDS.includes(word.split("-")[1]);
      if (mayBeVerb && isMeta && !parts.includes("meta")) parts.push("meta");
      return { address, spelling: spellings.get(address) ?? word, partsOfSpeech: parts };
    });
    this.byAddress = new Map(this.words.map((word) => [word.address, word]));
  }

  at(address: number) {
    return this.byAddress.get(address);
  }

  find(spelling: string) {
    let address = this.found.get(spelling);
    if (address === undefined) {
      address = this.machine.dictionary.lookup(spelling);
      if (this.found.size < MOST_REMEMBERED) this.found.set(spelling, address);
    }
    return this.at(address);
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
