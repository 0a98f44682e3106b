import type { Machine, Story } from "../../../zmachine/index.js";
import type { Grammar, GrammarLine, Slot, Token } from "../../grammar/grammar.js";
import { groupWords, readVerbs, splitLines, verbCountAt, wordAt } from "../../grammar/verb-table.js";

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

/** Reads any of the three versions of Inform's grammar table; null if the story has none of them. */
export function readInformGrammar(machine: Machine): Grammar | null {
  const { memory, story } = machine;
  const verbs = readVerbs(memory, story.staticBase, verbCountAt(memory, story.staticBase));
  const version2 = splitLines(verbs, (address) => 3 + 3 * countTokens(memory, address));
  const version1 = version2 ? null : splitLines(verbs, () => 8);
  const table = version2 ?? version1 ?? splitLines(verbs, (address) => 2 + 2 * (memory[address] >> 3));
  if (!table) return null;

  const wordsWith = (flag: number, offset: number) =>
    groupWords(machine, (data) => (memory[data] & flag ? memory[data + offset] : undefined));
  const verbWords = wordsWith(INFORM_WORD.verb, 1);
  const prepositions = wordsWith(INFORM_WORD.preposition, 2);
  const actionOf = (address: number) => (version1 ? memory[address + 7] : wordAt(memory, address) & 0x3ff);
  const actionCount = 1 + Math.max(...table.lines.map(({ address }) => actionOf(address)));
  const routineAt = (index: number) => story.unpackRoutine(wordAt(memory, table.end + 2 * index));
  const addresses = table.lines.map(({ address }) => address);
  const typedTokensAt =
    version2 || version1 ? (line: number) => version2Tokens(memory, line) : version3Reader(story, addresses);

  const read = (address: number): Line => ({
    action: actionOf(address),
    reversed: !version1 && (wordAt(memory, address) & 0x400) !== 0,
    tokens: version1
      ? readVersion1(memory, address, prepositions, (index) => routineAt(actionCount + index))
      : readTyped(story, typedTokensAt(address)),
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

type TypedToken = [type: number, data: number];

/** Version 2: the action, then three bytes a token: its type and a word of data. */
const version2Tokens = (memory: Uint8Array, line: number) =>
  Array.from(
    { length: countTokens(memory, line) },
    (_, index): TypedToken => [memory[line + 2 + 3 * index], wordAt(memory, line + 3 + 3 * index)],
  );

/**
 * Version 3 has one byte of data, which for a routine or a preposition is its place in a table. Those two tables end
 * at the dictionary, with the number of prepositions between them.
 */
function version3Reader({ bytes, dictionaryAddress }: Story, lines: number[]) {
  const tokensAt = (line: number) =>
    Array.from(
      { length: bytes[line] >> 3 },
      (_, index): TypedToken => [bytes[line + 2 + 2 * index], bytes[line + 3 + 2 * index]],
    );
  const isWord = (type: number) => (type & 0x0f) === 2;
  const isRoutine = (type: number) => [3, 5, 6].includes(type & 0x0f);
  const countOf = (isKind: (type: number) => boolean) =>
    1 + Math.max(-1, ...lines.flatMap(tokensAt).flatMap(([type, data]) => (isKind(type) ? data : [])));
  let wordCount = countOf(isWord);
  // A verb that was replaced leaves its prepositions in the table.
  while (wordCount < 256 && wordAt(bytes, dictionaryAddress - 2 * wordCount - 2) !== wordCount) wordCount++;
  const words = dictionaryAddress - 2 * wordCount;
  const routines = words - 2 - 2 * countOf(isRoutine);
  return (line: number) =>
    tokensAt(line).map(([type, data]): TypedToken => {
      const table = isWord(type) ? words : isRoutine(type) ? routines : 0;
      return [type, table ? wordAt(bytes, table + 2 * data) : data];
    });
}

function readTyped(story: Story, typed: TypedToken[]) {
  const tokens: Token[] = [];
  for (const [type, data] of typed) {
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
