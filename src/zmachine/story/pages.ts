export const PAGE_BITS = 7;
export const PAGE_SIZE = 1 << PAGE_BITS;

/** Dynamic memory as immutable Latin-1 strings: compact, quick to copy, and shared between snapshots. */
export type Pages = readonly string[];

export const pageOf = (memory: Buffer, number: number): string =>
  memory.toString("latin1", number * PAGE_SIZE, (number + 1) * PAGE_SIZE);

export const toPages = (memory: Buffer): Pages =>
  Array.from({ length: Math.ceil(memory.length / PAGE_SIZE) }, (_, number) => pageOf(memory, number));
