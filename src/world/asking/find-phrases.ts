import { NAMES_NOTHING } from "../actions/scope/name-object.js";
import { findsNoThing, wantsVerb } from "../dialects/stock-wording.js";
import { directionOf } from "../map/directions.js";
import { ADVENTURE_VERBS, COMMON_PHRASES, META_WORDS } from "../vocabulary/common-words.js";
import { isA, type Vocabulary, type Word } from "../vocabulary/vocabulary.js";
import { type Asker, NO_NOUN, NO_VERB, shapeOf } from "./asker.js";

const SAMPLES = 2;

/** Old parsers keep five or six letters of a word. */
const isMeta = (word: Word) =>
  isA(word, "meta") ||
  (word.spelling.length >= 5 && META_WORDS.some((meta) => meta.length > 6 && meta.startsWith(word.spelling)));

/** The words that may begin a command about the world, the plainest first. */
export function openingWords(vocabulary: Vocabulary) {
  const plain = [...COMMON_PHRASES.map((phrase) => phrase.split(" ")[0]), ...ADVENTURE_VERBS];
  const addresses = [...plain.map((word) => vocabulary.find(word)), ...vocabulary.words].map(
    (word) => word?.address ?? 0,
  );
  return vocabulary
    .typeable(new Set(addresses))
    .filter((word) => !isMeta(word) && !directionOf(word.spelling) && !NAMES_NOTHING.test(word.spelling));
}

export const knownPhrases = (vocabulary: Vocabulary, more: string[] = []) =>
  [...COMMON_PHRASES, ...more].filter((phrase) =>
    phrase.split(" ").every((word) => word === "_" || vocabulary.find(word)),
  );

/**
 * The forms of command of a parser that is known only by its replies: common phrases, each word that is not refused as
 * a verb, and every word alone, since a magic word passes for nonsense anywhere but in its place.
 */
export function findPhrases(asker: Asker, vocabulary: Vocabulary, thingsHere: string[]): string[] {
  const words = openingWords(vocabulary).map(({ spelling }) => spelling);
  const isNoun = (word: string) => asker.shape(`take ${word}`) !== asker.shape(`take ${NO_NOUN}`);
  const nouns = [...thingsHere, ...words.toReversed().filter(isNoun)].slice(0, SAMPLES);
  const isRefused = (word: string, noun: string) => {
    const reply = asker.reply(`${word} ${noun}`);
    const typed = `${word} ${NO_VERB} ${noun}`;
    if (shapeOf(typed, reply) === shapeOf(typed, asker.reply(`${NO_VERB} ${noun}`))) return true;
    const alone = asker.reply(word);
    // A word of motion takes no notice of what follows it.
    if (alone === reply) return true;
    return wantsVerb(alone) || (findsNoThing(alone) && alone.toLowerCase().includes(`no ${word}`));
  };
  const verbs = words.filter(
    (word) => ADVENTURE_VERBS.includes(word) || !nouns.every((noun) => isRefused(word, noun)),
  );
  // Many old parsers read two words and no more.
  const [noun = NO_NOUN] = nouns;
  const readsOn = (phrase: string) =>
    phrase.split(" ").length <= 2 ||
    asker.reply(phrase.replaceAll("_", noun)) !==
      asker.reply(phrase.split(" ", 2).join(" ").replace("_", noun));
  return [
    ...new Set([...knownPhrases(vocabulary).filter(readsOn), ...verbs.map((verb) => `${verb} _`), ...words]),
  ];
}
