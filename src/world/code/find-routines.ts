import type { Machine } from "../../zmachine/index.js";
import { type Routine, readRoutine } from "./routine.js";

/**
 * Every routine of a story, in address order. Many are named only in data, but they lie end to end from the
 * dictionary on, so reading on from each one that is called finds the rest.
 */
export function findRoutines({ story, dictionary }: Machine, entries: number[]): Routine[] {
  const alignment = story.unpackRoutine(2) - story.unpackRoutine(1);
  const align = (address: number) => Math.ceil(address / alignment) * alignment;
  const found = new Map<number, Routine>();
  const follow = (roots: number[]) => {
    const addresses = new Set(roots);
    for (const address of addresses) {
      const routine = found.has(address) ? null : readRoutine(story, address);
      if (routine) found.set(address, routine);
      for (const callee of routine?.callees ?? []) addresses.add(callee);
    }
  };
  const inOrder = () => [...found.values()].sort((a, b) => a.address - b.address);

  follow(entries);
  const called = inOrder();
  let address = align((dictionary.entries.at(-1)?.address ?? story.staticBase) + dictionary.entryLength);
  for (const next of [...called, null]) {
    while (address < (next?.address ?? story.bytes.length)) {
      const routine = readRoutine(story, address);
      const fits = routine !== null && (!next || routine.end <= next.address);
      if (fits) found.set(address, routine);
      // Between routines there may be dead code or data; after the last come the strings.
      else if (!next) break;
      address = align(fits ? routine.end : address + 1);
    }
    address = align(next?.end ?? 0);
  }
  return inOrder();
}
