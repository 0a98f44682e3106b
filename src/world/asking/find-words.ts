import type { Machine } from "../../zmachine/index.js";
import { DIRECTIONS } from "../map/directions.js";
import { ADVENTURE_VERBS, COMMON_PHRASES, META_WORDS } from "../vocabulary/common-words.js";
import { wordsOf } from "../vocabulary/spell-words.js";
import type { Word } from "../vocabulary/vocabulary.js";
import type { Asker } from "./asker.js";

const MOST_CANDIDATES = 4000;
const HIGH_MEMORY = 4;
const FEWEST_LETTERS = 3;
/** No parser reads further. */
const MOST_LETTERS = 20;
const INITIALS = "n s e w ne sw nw se u d".split(" ");

/** A dictionary with fewer words is not the parser's. */
const FEWEST_WORDS = 8;

export const hasDictionary = ({ dictionary }: Machine) => dictionary.size >= FEWEST_WORDS;

/** The text that a story file holds, in plain letters or packed, among whatever its code looks like as text. */
export function textsIn(machine: Machine) {
  const { bytes, packing } = machine.story;
  const texts = [
    ...(Buffer.from(machine.memory)
      .toString("latin1")
      .match(/[A-Za-z][A-Za-z ,.'-]{2,}/g) ?? []),
  ];
  for (let at = bytes.readUInt16BE(HIGH_MEMORY); at + 2 <= bytes.length; ) {
    const start = Math.ceil(at / packing) * packing;
    at = start;
    while (at + 2 <= bytes.length && bytes[at] < 0x80) at += 2;
    at += 2;
    const text = machine.decodeText(start);
    if (/^[A-Z]{3,}$|^[a-z]{3,}$|\b(the|you|is|and)\b/.test(text)) texts.push(text);
  }
  return texts.join(" ");
}

/** For a story with no dictionary: the words that its parser knows, and how many letters of a word it reads. */
export function findWords(asker: Asker, prose: string) {
  const usual = [...DIRECTIONS, ...INITIALS, ...wordsOf(COMMON_PHRASES.join(" ")), ...ADVENTURE_VERBS];
  const counts = new Map<string, number>();
  for (const word of wordsOf(`${asker.view} ${prose}`))
    if (/^[a-z]{3,12}$/.test(word)) counts.set(word, (counts.get(word) ?? 0) + 1);
  const written = [...counts].sort((a, b) => b[1] - a[1]).map(([word]) => word);

  const long = usual.filter((word) => word.length > 6).find((word) => asker.knows(word)) ?? "";
  let letters = FEWEST_LETTERS;
  while (letters < long.length && !asker.knows(`${long.slice(0, letters)}qz`)) letters++;
  if (letters >= long.length) letters = MOST_LETTERS;

  const words = new Map<string, Word>();
  for (const spelling of [...new Set([...usual, ...META_WORDS, ...written])].slice(0, MOST_CANDIDATES)) {
    const key = spelling.slice(0, letters);
    if (words.has(key) || asker.allowance.isSpent || !asker.knows(spelling)) continue;
    const partsOfSpeech: Word["partsOfSpeech"] = META_WORDS.includes(spelling) ? ["meta"] : [];
    words.set(key, { address: words.size + 1, spelling, partsOfSpeech });
  }
  return { words: [...words.values()], letters };
}

/** Stands in for the dictionary of a story that has none. */
export function lookupIn(words: Word[], letters: number) {
  const addresses = new Map(words.map(({ spelling, address }) => [spelling.slice(0, letters), address]));
  return { lookup: (word: string) => addresses.get(word.toLowerCase().slice(0, letters)) ?? 0 };
}
