import type { Machine, Story } from "../../zmachine/index.js";
import type { Grammar } from "./grammar.js";
import { INFOCOM_WORD, readInfocomGrammar } from "./infocom-grammar.js";
import { readInformGrammar } from "./inform-grammar.js";
import { readVerbTable } from "./verb-table.js";

/** The story's own grammar tables; a grammar with no lines where they are in no known format. */
export function readGrammar(story: Story, machine: Machine): Grammar {
  const { memory, dictionary } = machine;
  // Two of the formats have lines of one size, but only Infocom's dictionary marks adjectives.
  const marksAdjectives = dictionary.entries.some(
    ({ address }) => memory[address + dictionary.keyBytes] & INFOCOM_WORD.adjective,
  );
  const read = marksAdjectives ? readInfocomGrammar : readInformGrammar;
  return (
    read(story, machine, readVerbTable(story, memory)) ?? { format: "none", lines: [], actionRoutines: [] }
  );
}
