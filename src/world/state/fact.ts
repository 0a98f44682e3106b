/**
 * One cell of world state together with its value, as a number. Equal facts are equal numbers in every state of a
 * story. A cell is an attribute's bit, or a byte or a word of the story's memory.
 */
export type Fact = number;

const VALUES = 0x10000;

export const cellAt = (address: number, bit = 0) => address * 8 + bit;
export const cellAddress = (cell: number) => cell >> 3;
export const makeFact = (cell: number, value: number): Fact => cell * VALUES + (value & 0xffff);
export const factCell = (fact: Fact) => Math.floor(fact / VALUES);
export const factValue = (fact: Fact) => fact % VALUES;

/** What is not in memory borrows a cell of the header, which is never world state. */
export const SCORE_CELL = cellAt(0);
export const ENDING_CELL = cellAt(1);
export const QUESTION_CELL = cellAt(2);

/** 32 bits that depend on the set of facts and not on their order. */
export function digest(facts: Fact[], salt: number) {
  let sum = 0;
  for (const fact of facts) {
    let bits = Math.imul(factCell(fact) ^ salt, 0x9e3779b1);
    bits = Math.imul(bits ^ (bits >>> 15) ^ factValue(fact), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    sum = (sum + (bits ^ (bits >>> 16))) | 0;
  }
  return sum >>> 0;
}

/** A set of facts as one number, for use as a key. */
export const keyOf = (facts: Fact[]) => digest(facts, 0) * 2 ** 20 + (digest(facts, 0x5bd1e995) >>> 12);
