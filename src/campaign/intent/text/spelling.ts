const LETTERS = "abcdefghijklmnopqrstuvwxyz";

/** Every string one slip away, each with a weight for how common that kind of slip is. */
function* slips(word: string): Generator<[string, number]> {
  for (let i = 0; i <= word.length; i++) {
    const [before, after] = [word.slice(0, i), word.slice(i)];
    if (after.length > 1) yield [before + after[1] + after[0] + after.slice(2), 30];
    if (after && (i > 0 || after[0] === after[1]))
      yield [before + after.slice(1), after[0] === after[1] ? 30 : 2];
    for (const letter of LETTERS) {
      yield [before + letter + after, 10];
      if (after && i > 0) yield [before + letter + after.slice(1), 1];
    }
  }
}

/** Bounds the time spent on input that is all typos. */
const MAX_MENDED = 12;

/**
 * Mends typos into words of a vocabulary. A typo shatters into tokens that mean nothing to an embedding
 * model, so it pays to mend it first.
 */
export function createSpeller(vocabulary: string, isWord: (word: string) => boolean) {
  const counts = new Map<string, number>();
  for (const word of vocabulary.match(/[a-z]+/g) ?? []) counts.set(word, (counts.get(word) ?? 0) + 1);
  const knows = (word: string) => counts.has(word) || (word.length > 2 && isWord(word));
  const isTypo = (word: string) =>
    word.length > 2 && word.length < 15 && !knows(word) && !counts.has(word.replace(/(s|ed|ing)$/, ""));

  function nearest(word: string): string {
    let [best, bestScore] = [word, 0];
    for (const [candidate, weight] of slips(word)) {
      const score = weight * Math.sqrt(counts.get(candidate) ?? 0);
      if (score > bestScore) [best, bestScore] = [candidate, score];
    }
    return best;
  }

  return {
    knowsAny: (text: string) => (text.match(/[a-z]+/g) ?? []).some(knows),
    mend(text: string): string {
      const typos = [...new Set(text.match(/[a-z]+/g))].filter(isTypo).slice(-MAX_MENDED);
      const mended = new Map(typos.map((typo) => [typo, nearest(typo)]));
      return text.replace(/[a-z]+/g, (word) => mended.get(word) ?? word);
    },
  };
}
