import type { Story } from "../story/story.js";

interface Found {
  address: number;
  end: number;
  /** Byte addresses. */
  callees: number[];
}

function dictionaryEnd({ bytes, dictionaryAddress, staticBase }: Story): number {
  const header = dictionaryAddress + 1 + bytes[dictionaryAddress];
  if (!(header + 3 <= bytes.length)) return staticBase;
  return header + 3 + bytes[header] * Math.abs(bytes.readInt16BE(header + 1));
}

/**
 * Every routine of a story, in address order. Many are named only in data, but they lie end to end from the
 * dictionary on, so reading on from each one that is called finds the rest. `read` gives null where there is none.
 */
export function findRoutines<Routine extends Found>(
  story: Story,
  entries: number[],
  read: (address: number) => Routine | null,
): Routine[] {
  const align = (address: number) => Math.ceil(address / story.packing) * story.packing;
  const found = new Map<number, Routine>();
  const inOrder = () => [...found.values()].sort((a, b) => a.address - b.address);

  const addresses = new Set(entries);
  for (const address of addresses) {
    const routine = read(address);
    if (routine) found.set(address, routine);
    for (const callee of routine?.callees ?? []) addresses.add(callee);
  }
  let address = align(dictionaryEnd(story));
  for (const next of [...inOrder(), null]) {
    while (address < (next?.address ?? story.bytes.length)) {
      const routine = read(address);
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
