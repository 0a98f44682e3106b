import { scores, type Weights } from "../head/regression.js";
import { wordingFeatures } from "../head/wording.js";
import { normalize } from "./normalize.js";

/** The model's time grows with its input, so this bounds the time to classify. */
export const MAX_TOKENS = 36;

/** Players tend to set the scene first and say what they want last. */
const LAST_SENTENCE_BONUS = 1;

/** Cuts a long input down to the sentences that sound most like a request, in their order. */
export function focus(text: string, salience: Weights, countTokens: (text: string) => number): string {
  if (countTokens(text) <= MAX_TOKENS) return text;
  const sentences = text.split(/(?<=[.!?;]"?) /).flatMap((sentence) => shorten(sentence, countTokens));
  const ranked = sentences
    .map((sentence, index) => {
      const [background, request] = scores(salience, wordingFeatures(normalize(sentence)));
      const bonus = index === sentences.length - 1 ? LAST_SENTENCE_BONUS : 0;
      return { index, score: request - background + bonus };
    })
    .sort((a, b) => b.score - a.score);
  const kept = new Set<number>();
  let room = MAX_TOKENS;
  for (const { index, score } of ranked) {
    if (kept.size > 0 && score < 0) break;
    const size = countTokens(sentences[index]);
    if (kept.size > 0 && size > room) continue;
    kept.add(index);
    room -= size;
  }
  return normalize(sentences.filter((_, index) => kept.has(index)).join(" "));
}

/** Splits a sentence that is too long into its clauses, and a clause that is too long into runs of words. */
const shorten = (sentence: string, countTokens: (text: string) => number): string[] =>
  countTokens(sentence) <= MAX_TOKENS
    ? [sentence]
    : sentence
        .split(/(?<=[,:]) | (?=(?:so|but|then|and i) )/)
        .flatMap((clause) => clause.match(/(?:\S+ ?){1,20}/g) ?? []);
