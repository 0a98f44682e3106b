import type { Machine } from "../../../zmachine/index.js";
import type { Grammar, Slot, Token } from "../../grammar/grammar.js";
import { groupWords, wordAt } from "../../grammar/verb-table.js";
import { findZilTables } from "./zil-tables.js";

/** The flags in the first data byte of an Infocom dictionary word. */
export const ZIL_WORD = { noun: 0x80, verb: 0x40, adjective: 0x20, direction: 0x10, preposition: 0x08 };

/** A word has room for two numbers; its two lowest flags say which part of speech owns the first. */
const FIRST_NUMBER = [ZIL_WORD.preposition, ZIL_WORD.verb, ZIL_WORD.adjective, ZIL_WORD.direction];
const SEARCH = { many: 0x04, have: 0x02 };

/** The number that the word whose data bytes start at `data` has as one part of speech. */
export function wordNumber(memory: Uint8Array, data: number, flag: number) {
  if (!(memory[data] & flag)) return undefined;
  return memory[data + (FIRST_NUMBER[memory[data] & 3] === flag ? 1 : 2)];
}

/** Reads the syntax table of Infocom's parser, in its fixed or its compact form; null if it is neither. */
export function readZilGrammar(machine: Machine): Grammar | null {
  const { memory, story } = machine;
  const wordsAs = (flag: number) => groupWords(machine, (data) => wordNumber(memory, data, flag));
  const verbWords = wordsAs(ZIL_WORD.verb);
  // Inform's first format has lines of the same size, but only this dictionary marks adjectives.
  const tables = wordsAs(ZIL_WORD.adjective).size > 0 ? findZilTables(machine, verbWords.size) : null;
  if (!tables) return null;
  const { actions, actionCount } = tables;
  const lines = tables.lines.map(({ verb, address }) => ({
    verb,
    ...(tables.isCompact ? readCompact : readFixed)(memory.subarray(address, address + 8)),
  }));
  const prepositions = readPrepositions(machine, tables.prepositions);

  const toTokens = ({ preposition, attribute, search }: Clause): Token[] => {
    const slot: Slot = {
      kind: "object",
      held: !!(search & SEARCH.have),
      many: !!(search & SEARCH.many),
      search,
    };
    if (attribute) slot.attribute = attribute;
    return preposition ? [prepositions.get(preposition) ?? [], slot] : [slot];
  };
  return {
    lines: lines.map(({ verb, clauses, action }) => ({
      verbs: verbWords.get(255 - verb) ?? [],
      tokens: clauses.flatMap(toTokens),
      action,
      reversed: false,
    })),
    actionRoutines: Array.from({ length: actionCount }, (_, action) =>
      [action, actionCount + action]
        .map((index) => wordAt(memory, actions + 2 * index))
        .filter((packed) => packed !== 0)
        .map((packed) => story.unpackRoutine(packed)),
    ),
  };
}

interface Clause {
  preposition: number;
  attribute: number;
  search: number;
}

function readFixed(line: Uint8Array) {
  const clause = (n: number) => ({ preposition: line[1 + n], attribute: line[3 + n], search: line[5 + n] });
  return { action: line[7], clauses: [clause(0), clause(1)].slice(0, line[0]) };
}

/** The compact form keeps six bits of each preposition, and leaves out the clauses that are not used. */
function readCompact(line: Uint8Array) {
  const clause = (preposition: number, at: number) => ({
    preposition: preposition & 0x3f ? preposition | 0xc0 : 0,
    attribute: line[at],
    search: line[at + 1],
  });
  return { action: line[1], clauses: [clause(line[0], 2), clause(line[4], 5)].slice(0, line[0] >> 6) };
}

/** The table has a count, then a word and its number for each: one byte of number where space was short. */
function readPrepositions(machine: Machine, table: number) {
  const { memory } = machine;
  const size = memory[table + 4] === 0 ? 4 : 3;
  const prepositions = new Map<number, number[]>();
  for (let index = 0; index < Math.min(wordAt(memory, table), 256); index++) {
    const entry = table + 2 + size * index;
    const number = memory[entry + size - 1];
    prepositions.set(number, [...(prepositions.get(number) ?? []), wordAt(memory, entry)]);
  }
  return prepositions;
}
