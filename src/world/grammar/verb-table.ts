import type { Machine } from "../../zmachine/index.js";

const MAX_VERBS = 256;

/** One verb's lines: `start` is the address of the first. */
interface VerbEntry {
  start: number;
  lineCount: number;
}

export const wordAt = (memory: Uint8Array, address: number) =>
  ((memory[address] ?? 0) << 8) | (memory[address + 1] ?? 0);

export const wordsIn = (data: Uint8Array) =>
  Array.from({ length: data.length >> 1 }, (_, index) => wordAt(data, 2 * index));

/** The length of a table with a pointer for each verb, if what they point to comes right after it; else 0. */
export function verbCountAt(memory: Uint8Array, table: number) {
  const count = (wordAt(memory, table) - table) / 2;
  return Number.isInteger(count) && count >= 1 && count <= MAX_VERBS ? count : 0;
}

export const readVerbs = (memory: Uint8Array, table: number, count: number): VerbEntry[] =>
  Array.from({ length: count }, (_, verb) => {
    const address = wordAt(memory, table + 2 * verb);
    return { start: address + 1, lineCount: memory[address] ?? 0 };
  });

/**
 * Cuts each verb's entry into lines of `sizeOf` bytes. The entries must then lie end to end, which is what
 * tells the formats apart; null if they do not.
 */
export function splitLines(verbs: VerbEntry[], sizeOf: (address: number) => number) {
  const lines: { verb: number; address: number }[] = [];
  let end = 0;
  let padding = 0;
  for (const [verb, { start, lineCount }] of verbs.entries()) {
    padding = verb === 0 ? 0 : start - 1 - end;
    if (padding !== 0 && padding !== 1) return null;
    end = start;
    for (let line = 0; line < lineCount; line++) {
      lines.push({ verb, address: end });
      end += sizeOf(end);
    }
  }
  return lines.length > 0 ? { lines, end: end + padding } : null;
}

/** Groups dictionary words by a number that `numberOf` reads from the address of their data bytes. */
export function groupWords(machine: Machine, numberOf: (data: number) => number | undefined) {
  const groups = new Map<number, number[]>();
  for (const { address } of machine.dictionary.entries) {
    const number = numberOf(address + machine.dictionary.keyBytes);
    if (number !== undefined) groups.set(number, [...(groups.get(number) ?? []), address]);
  }
  return groups;
}
