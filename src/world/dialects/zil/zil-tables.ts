import type { Machine } from "../../../zmachine/index.js";
import { readVerbs, splitLines, verbCountAt, wordAt } from "../../grammar/verb-table.js";

const GLOBALS = 240;
const MOST_ACTIONS = 256;

/** Where the parser's tables are. */
export interface ZilTables {
  lines: { verb: number; address: number }[];
  isCompact: boolean;
  actions: number;
  actionCount: number;
  prepositions: number;
}

/**
 * Infocom's compiler starts static memory with the verbs, and follows their lines with the actions, as many
 * pre-actions, and the prepositions. ZILF puts them anywhere, and names them in globals.
 */
export function findZilTables(machine: Machine, verbCount: number): ZilTables | null {
  const { memory, story, dictionary } = machine;
  const words = new Set(dictionary.entries.map(({ address }) => address));
  const startsPrepositions = (at: number) =>
    memory[at] === 0 && memory[at + 1] > 0 && words.has(wordAt(memory, at + 2));
  const named = Array.from({ length: GLOBALS }, (_, global) => machine.global(global));

  for (const start of [story.staticBase, ...named.filter((address) => address > story.objectTableAddress)]) {
    const verbs = readVerbs(
      memory,
      start,
      start === story.staticBase ? verbCountAt(memory, start) : verbCount,
    );
    const fixed = splitLines(verbs, () => 8);
    const table = fixed ?? splitLines(verbs, (address) => [2, 4, 7, 0][memory[address] >> 6]);
    if (!table || verbs.length < verbCount) continue;
    const found = { lines: table.lines, isCompact: !fixed };
    const fewest = 1 + Math.max(...table.lines.map(({ address }) => memory[address + (fixed ? 7 : 1)]));
    for (let count = fewest; start === story.staticBase && count <= MOST_ACTIONS; count++) {
      const prepositions = table.end + 4 * count;
      if (startsPrepositions(prepositions))
        return { ...found, actions: table.end, actionCount: count, prepositions };
    }

    const neighbours = named.slice(Math.max(named.lastIndexOf(start) - 3, 0), named.lastIndexOf(start) + 4);
    const prepositions = neighbours.find(startsPrepositions);
    const at = neighbours.findIndex((address, at) => {
      const count = (neighbours[at + 1] - address) / 2;
      return address !== start && address !== prepositions && count >= fewest && count <= MOST_ACTIONS;
    });
    if (prepositions && at >= 0) {
      const [actions, preActions] = neighbours.slice(at);
      return { ...found, actions, actionCount: (preActions - actions) / 2, prepositions };
    }
  }
  return null;
}
