import { DIRECTIONS, directionOf } from "../map/directions.js";
import type { Vocabulary, Word } from "../vocabulary/vocabulary.js";

/** One word for each of the story's directions: the usual ones first, then its own. Marks their words as such. */
export function readDirections(vocabulary: Vocabulary, groups: Word[][]) {
  const own = groups.flatMap((words) => {
    if (words.some(({ spelling }) => directionOf(spelling))) return [];
    return words
      .map(({ spelling }) => spelling)
      .sort((a, b) => b.length - a.length)
      .slice(0, 1);
  });
  const usual = DIRECTIONS.flatMap((direction) => {
    // A parser that reads five letters takes "northeast" for "north".
    const known = vocabulary.find(direction);
    if (known && (directionOf(known.spelling) ?? direction) === direction) return [direction];
    return vocabulary.words
      .map(({ spelling }) => spelling)
      .filter((word) => directionOf(word) === direction)
      .slice(0, 1);
  });
  for (const word of vocabulary.words) {
    const isDirection = directionOf(word.spelling) || own.includes(word.spelling);
    if (isDirection && !word.partsOfSpeech.includes("direction")) word.partsOfSpeech.push("direction");
  }
  return [...usual, ...own];
}
