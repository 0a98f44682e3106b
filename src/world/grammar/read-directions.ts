import type { Machine } from "../../zmachine/index.js";
import { DIRECTIONS, directionOf } from "../map/directions.js";
import type { Vocabulary, Word } from "../vocabulary/vocabulary.js";
import type { Grammar } from "./grammar.js";
import { INFOCOM_WORD, wordNumber } from "./infocom-grammar.js";
import { groupWords } from "./verb-table.js";

/** Inform's directions are the objects that share a parent with "north". */
export function findCompass(machine: Machine, namesOf: (object: number) => Word[]) {
  const { objects } = machine;
  const votes = new Map<number, number>();
  for (let object = 1; object <= objects.count; object++) {
    const parent = objects.parent(object);
    const isDirection = namesOf(object).some(({ spelling }) => spelling.length <= 2 && directionOf(spelling));
    if (parent && isDirection) votes.set(parent, (votes.get(parent) ?? 0) + 1);
  }
  const [best] = [...votes].sort((a, b) => b[1] - a[1]);
  return best ? objects.children(best[0]) : [];
}

/** One word for each of the story's directions: the usual ones first, then its own. Marks their words as such. */
export function readDirections(
  machine: Machine,
  grammar: Grammar,
  vocabulary: Vocabulary,
  compass: Word[][],
) {
  const numbered = groupWords(machine, (data) => wordNumber(machine.memory, data, INFOCOM_WORD.direction));
  const groups =
    grammar.format === "infocom"
      ? [...numbered.values()].map((group) => vocabulary.typeable(group))
      : compass;
  const own = groups.flatMap((words) => {
    if (words.some(({ spelling }) => directionOf(spelling))) return [];
    return words
      .map(({ spelling }) => spelling)
      .sort((a, b) => b.length - a.length)
      .slice(0, 1);
  });
  const usual = DIRECTIONS.flatMap((direction) => {
    if (vocabulary.find(direction)) return [direction];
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
