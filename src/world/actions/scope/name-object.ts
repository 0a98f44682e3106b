import { type Outline, wordsNamedBy } from "../../code/outline.js";
import type { ObjectProfile } from "../../dialects/profile.js";
import type { Vocabulary, Word } from "../../vocabulary/vocabulary.js";

const MOST_PHRASES = 5;
export const NAMES_NOTHING =
  /^(a|an|the|and|it|them|him|her|me|all|one|of|some|this|that|you|your|my|but|then|is|other|directions)$/;
/** A pair of gloves is called "gloves". */
const MEASURE = /^(pair|piece|set|bit|bunch|pile|lump|chunk|scrap|quantity|length)$/;

/** Phrases that may name an object, best first. `isShared` says whether something else in scope answers to a word. */
export function phrasesFor(profile: ObjectProfile, isShared: (word: Word) => boolean): string[] {
  if (profile.words.some(isShared)) return compose(profile, isShared);
  profile.plainPhrases ??= compose(profile, () => false);
  return profile.plainPhrases;
}

function compose({ words, nouns, printed }: ObjectProfile, isShared: (word: Word) => boolean) {
  // An object that parses its own name lists no words.
  const accepted = words.length > 0 ? printed.filter((word) => words.includes(word)) : printed;
  const of = printed.findIndex(({ spelling }) => /^(of|with|in|on|to)$/.test(spelling));
  const heads = accepted.filter((word) => nouns.includes(word) || words.length === 0);
  const head =
    heads.findLast((word) => of < 0 || (printed.indexOf(word) < of && !MEASURE.test(word.spelling))) ??
    heads.at(-1) ??
    nouns.find((word) => !isShared(word) && !/^(my|your|the|of|.)$/.test(word.spelling)) ??
    nouns[0];
  if (nouns.some(({ spelling }) => /^(myself|me)$/.test(spelling))) return ["me"];
  if (!head || nouns.some(({ spelling }) => /^(it|them)$/.test(spelling))) return [];

  const others = [...new Set([...accepted, ...words])].filter((word) => word !== head);
  const own = others.filter((word) => !isShared(word));
  const pair = (word: Word) =>
    printed.indexOf(word) > printed.indexOf(head) && printed.includes(head) ? [head, word] : [word, head];
  const phrases = [
    ...(isShared(head) ? [] : [[head]]),
    ...own.slice(0, 1).map(pair),
    ...own.slice(0, 1).map((word) => [word, head]),
    printed,
    ...own
      .filter((word) => nouns.includes(word))
      .slice(0, 1)
      .map((word) => [word]),
    accepted,
    [head],
  ];
  const spelled = phrases.map((phrase) => phrase.map(({ spelling }) => spelling).join(" "));
  return [...new Set(spelled.filter(Boolean))].slice(0, MOST_PHRASES);
}

/** Inform 7 prints names with code, so an object is called by the longest run of its words in the text. */
export function phrasesOnScreen(
  { words }: ObjectProfile,
  isShared: (word: Word) => boolean,
  { screen, text }: { screen: string; text: string[] },
  vocabulary: Vocabulary,
): string[] {
  let longest: string[] = [];
  let start = 0;
  let next = "";
  for (const [at, spelling] of words.length > 0 ? text.entries() : []) {
    const word = vocabulary.find(spelling);
    if (!word || !words.includes(word)) start = at + 1;
    else if (at + 1 - start > longest.length && !NAMES_NOTHING.test(spelling)) {
      longest = text.slice(start, at + 1);
      next = text[at + 1] ?? "";
    }
  }
  // The word for its kind, as in "wooden door", is known only to its code.
  const kind = vocabulary.find(next);
  const isNoun =
    kind?.partsOfSpeech.join() === "noun" &&
    !NAMES_NOTHING.test(next) &&
    screen.includes(`${longest.at(-1)} ${next}`);
  const of = longest.indexOf("of");
  const head = longest.at(of > 0 ? of - 1 : -1) ?? "";
  const word = vocabulary.find(head);
  if (!word) return [];
  return [
    ...(isNoun ? [[...longest, next].join(" ")] : []),
    ...(isShared(word) ? [] : [head]),
    longest.join(" "),
  ];
}

/** An Inform object may parse its own name: its code or its properties then hold the words, or the player has written one on it. */
export function parsedNames(
  { outline, vocabulary }: { outline: Outline; vocabulary: Vocabulary },
  { routines, words, otherWords }: ObjectProfile,
  screen: string,
) {
  const inCode = vocabulary.typeable(wordsNamedBy(outline, routines));
  const inProperties = words.length === 0 && inCode.length > 0 ? otherWords : [];
  const mentioned = [...new Set([...inCode, ...inProperties])].map(({ spelling }) => spelling);
  const seen = mentioned.filter((word) => screen.toLowerCase().includes(word));
  const word = `(?:${seen.join("|")})`;
  const runs =
    seen.length > 1
      ? screen.toLowerCase().match(new RegExp(`\\b${word}(?: (?:of )?${word})+\\b`, "g"))
      : null;
  const labels =
    words.length > 0 || routines.length === 0
      ? []
      : [...screen.matchAll(/"(\w+)"/g)].map(([, label]) => label);
  return [
    ...new Set([
      ...labels,
      ...(runs ?? []).slice(0, MOST_PHRASES),
      ...seen.slice(0, 3),
      seen.slice(0, 2).join(" "),
      ...mentioned.slice(0, 2),
    ]),
  ].filter((phrase) => phrase && !NAMES_NOTHING.test(phrase));
}
