import type { Machine, Story } from "../../../zmachine/index.js";
import type { Grammar, GrammarLine, Slot, Token } from "../../grammar/grammar.js";
import { groupWords, readVerbTable, splitLines, wordAt } from "../../grammar/verb-table.js";

/** The flags in the first data byte of an Inform dictionary word. */
export const INFORM_WORD = { verb: 0x01, meta: 0x02, preposition: 0x08, noun: 0x80 };

/** noun, held, multi, multiheld, multiexcept, multiinside, creature, special, number, topic */
const ELEMENTARY: Slot[] = [
  { kind: "object" },
  { kind: "object", held: true },
  { kind: "object", many: true },
  { kind: "object", many: true, held: true },
  { kind: "object", many: true, held: true },
  { kind: "object", many: true },
  { kind: "creature" },
  { kind: "topic", takesNumber: true },
  { kind: "number" },
  { kind: "topic" },
];
const END_OF_LINE = 15;
const MAX_TOKENS = 32;

type Line = Omit<GrammarLine, "verbs">;

/** Reads either version of Inform's grammar table; null if the story has neither. */
export function readInformGrammar(machine: Machine): Grammar | null {
  const { memory, story } = machine;
  const verbs = readVerbTable(story, memory);
  const version2 = splitLines(verbs, (address) => 3 + 3 * countTokens(memory, address));
  const table = version2 ?? splitLines(verbs, () => 8);
  if (!table) return null;

  const wordsWith = (flag: number, offset: number) =>
    groupWords(machine, (data) => (memory[data] & flag ? memory[data + offset] : undefined));
  const verbWords = wordsWith(INFORM_WORD.verb, 1);
  const prepositions = wordsWith(INFORM_WORD.preposition, 2);
  const actionOf = (address: number) => (version2 ? wordAt(memory, address) & 0x3ff : memory[address + 7]);
  const actionCount = 1 + Math.max(...table.lines.map(({ address }) => actionOf(address)));
  const routineAt = (index: number) => story.unpackRoutine(wordAt(memory, table.end + 2 * index));

  const read = (address: number): Line => ({
    action: actionOf(address),
    reversed: version2 !== null && (wordAt(memory, address) & 0x400) !== 0,
    tokens: version2
      ? readVersion2(story, memory, address)
      : readVersion1(memory, address, prepositions, (index) => routineAt(actionCount + index)),
  });
  return {
    lines: table.lines.map(({ verb, address }) => ({
      verbs: verbWords.get(255 - verb) ?? [],
      ...read(address),
    })),
    actionRoutines: Array.from({ length: actionCount }, (_, action) => [routineAt(action)]),
  };
}

function countTokens(memory: Uint8Array, line: number) {
  let count = 0;
  while (count < MAX_TOKENS && memory[line + 2 + 3 * count] !== END_OF_LINE) count++;
  return count;
}

/** Version 1: the number of slots, six one-byte tokens, the action. */
function readVersion1(
  memory: Uint8Array,
  line: number,
  prepositions: Map<number, number[]>,
  parsingRoutine: (index: number) => number,
) {
  const tokens: Token[] = [];
  let slotsLeft = memory[line];
  for (const token of memory.subarray(line + 1, line + 7)) {
    if (token >= 180) tokens.push(prepositions.get(token) ?? []);
    else if (slotsLeft-- <= 0) break;
    else if (token >= 128) tokens.push({ kind: "object", attribute: token - 128 });
    else if (token >= 80) tokens.push({ kind: "remote", routine: parsingRoutine(token - 80) });
    else if (token >= 48) tokens.push({ kind: "topic", routine: parsingRoutine(token - 48) });
    else if (token >= 16) tokens.push({ kind: "object", routine: parsingRoutine(token - 16) });
    else tokens.push(ELEMENTARY[token] ?? ELEMENTARY[0]);
  }
  return tokens;
}

/** Version 2: the action, then three bytes a token: its type and a word of data. */
function readVersion2(story: Story, memory: Uint8Array, line: number) {
  const tokens: Token[] = [];
  for (let index = 0; index < countTokens(memory, line); index++) {
    const type = memory[line + 2 + 3 * index];
    const data = wordAt(memory, line + 3 + 3 * index);
    const previous = tokens.at(-1);
    const isAlternative = (type & 0x10) !== 0;
    switch (type & 0x0f) {
      case 2:
        if (isAlternative && Array.isArray(previous)) previous.push(data);
        else tokens.push([data]);
        break;
      case 3:
        tokens.push({ kind: "object", routine: story.unpackRoutine(data) });
        break;
      case 4:
        tokens.push({ kind: "object", attribute: data });
        break;
      case 5:
        tokens.push({ kind: "remote", routine: story.unpackRoutine(data) });
        break;
      case 6:
        tokens.push({ kind: "topic", routine: story.unpackRoutine(data) });
        break;
      default:
        tokens.push(ELEMENTARY[data] ?? ELEMENTARY[0]);
    }
  }
  return tokens;
}
