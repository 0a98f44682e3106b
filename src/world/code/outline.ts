import type { Operation } from "./routine.js";
import type { StoryCode } from "./story-code.js";

/** The constants in a routine that a player might have to type. */
interface Mentions {
  words: number[];
  numbers: number[];
}

/** What a search still needs of a story's code once its rules have been read, as plain data. */
export interface Outline {
  /** Every routine by its address; 0 for one that mentions nothing. */
  routines: Record<number, Mentions | 0>;
  /** The routines that parse or filter a slot of the grammar: their steps, and the words that they or their callees seek. */
  slotRoutines: Record<number, { steps: Operation[]; words: number[] } | undefined>;
}

export const NO_OUTLINE: Outline = { routines: {}, slotRoutines: {} };

const MOST_NUMBERS = 24;

export function outlineOf(
  code: StoryCode,
  slotRoutines: number[],
  isWord: (value: number) => boolean,
): Outline {
  const wordsOf = (steps: Operation[]) => [
    ...new Set(steps.flatMap(({ operands }) => operands.filter(isWord))),
  ];
  const outline: Outline = { routines: {}, slotRoutines: {} };
  for (const routine of code.routines) {
    const [words, numbers] = [wordsOf(routine.steps), code.numbersIn(routine)];
    outline.routines[routine.address] = words.length + numbers.length > 0 ? { words, numbers } : 0;
  }
  for (const address of new Set(slotRoutines)) {
    const steps = code.routineAt(address)?.steps ?? [];
    outline.slotRoutines[address] = { steps, words: wordsOf(code.stepsOf(address)) };
  }
  return outline;
}

const mentioned = (outline: Outline, routines: number[], kind: keyof Mentions) => [
  ...new Set(routines.flatMap((address) => (outline.routines[address] || undefined)?.[kind] ?? [])),
];

/** The dictionary addresses that some routines name. */
export const wordsNamedBy = (outline: Outline, routines: number[]) => mentioned(outline, routines, "words");

/** The numbers that some routines may be comparing the input with. */
export const numbersNamedBy = (outline: Outline, routines: number[]) =>
  mentioned(outline, routines, "numbers").slice(0, MOST_NUMBERS);

/** The routine that an instruction's address lies in. */
export const routineAround = ({ routines }: Outline, site: number) =>
  Number(Object.keys(routines).findLast((address) => Number(address) < site) ?? 0);
