import type { Machine } from "../../../zmachine/index.js";
import type { Program } from "../../code/program.js";
import type { Grammar } from "../../grammar/grammar.js";
import { INFOCOM_WORD, wordNumber } from "../../grammar/infocom-grammar.js";
import { groupWords, wordAt } from "../../grammar/verb-table.js";
import { individualProperties } from "../../state/individual-properties.js";
import { wordsOf } from "../../vocabulary/spell-words.js";
import { isA, type Vocabulary, type Word } from "../../vocabulary/vocabulary.js";

/** What an object's properties say about it. */
export interface Profile {
  /** The words that the parser accepts for it, and those among them that can end a phrase. */
  words: Word[];
  nouns: Word[];
  /** The known words of its printed name. */
  printed: Word[];
  /** Its names when nothing else answers to its words; worked out when first needed. */
  plainPhrases?: string[];
  routines: number[];

  /** Other words and objects that its properties hold: scenery of a room, a door's key. */
  otherWords: Word[];
  related: Set<number>;
}

const LONGEST_TABLE = 40;

/** Reads objects' profiles, and reads one again when play has changed its properties. */
export class Profiles {
  readonly count: number;
  private readonly cache: { start: number; bytes: Uint8Array; profile: Profile }[] = [];

  private readonly adjectives: Map<number, number[]>;
  private readonly nounProperty: number;
  private readonly adjectiveProperty: number;

  constructor(
    machine: Machine,
    private readonly format: Grammar["format"],
    private readonly vocabulary: Vocabulary,
    private readonly program: Program,
  ) {
    const { memory } = machine;
    this.count = machine.objects.count;
    this.adjectives = groupWords(machine, (data) => wordNumber(memory, data, INFOCOM_WORD.adjective));
    const printedAs = (part: "noun" | "adjective") => (object: number, addresses: number[]) =>
      this.printedWords(machine, object).some((word) => isA(word, part) && addresses.includes(word.address));
    this.nounProperty =
      format === "infocom" ? commonest(machine, (o, data) => printedAs("noun")(o, wordsIn(data))) : 1;
    this.adjectiveProperty =
      format === "infocom"
        ? commonest(
            machine,
            (o, data, number) =>
              number !== this.nounProperty && printedAs("adjective")(o, this.adjectivesIn(machine, data)),
          )
        : 0;
  }

  of(machine: Machine, object: number): Profile {
    const { objects } = machine;
    const memory = machine.borrowMemory();
    const known = this.cache[object];
    if (known && holds(memory, known.start, known.bytes)) return known.profile;
    const start = objects.propertyTable(object);
    const last = objects.properties(object).at(-1);
    const bytes = new Uint8Array(memory.subarray(start, last ? last.address + last.length : start));
    this.cache[object] = { start, bytes, profile: this.read(machine, object) };
    return this.cache[object].profile;
  }

  private read(machine: Machine, object: number): Profile {
    const { objects, story } = machine;
    const memory = machine.borrowMemory();
    const { vocabulary } = this;
    const isInfocom = this.format === "infocom";
    let nouns: Word[] = [];
    let adjectives: Word[] = [];
    const values: number[] = [];
    const related = new Set<number>();
    for (const { number, address, length } of objects.properties(object)) {
      const data = memory.subarray(address, address + length);
      if (number === this.nounProperty) nouns = vocabulary.typeable(wordsIn(data));
      else if (number === this.adjectiveProperty)
        adjectives = vocabulary.typeable(this.adjectivesIn(machine, data));
      else {
        for (const own of individualProperties(story, { number, address, length }))
          values.push(...wordsIn(story.bytes.subarray(own.address, own.address + own.length)));
        values.push(...wordsIn(data));
        if (story.version <= 3) for (const byte of data) related.add(byte);
        // A room's scenery is a table of words and routines in the later Infocom games.
        if (isInfocom && length === 2) values.push(...tableValues(story.bytes, wordAt(data, 0), vocabulary));
      }
    }
    for (const value of values) related.add(value);
    const routines = values
      .map((value) => story.unpackRoutine(value))
      .filter((address) => this.program.routineAt(address));
    return {
      words: [...adjectives, ...nouns],
      nouns,
      printed: this.printedWords(machine, object),
      routines,

      otherWords: vocabulary.typeable(values),
      related: new Set([...related].filter((other) => other >= 1 && other <= objects.count)),
    };
  }

  private printedWords(machine: Machine, object: number) {
    return this.vocabulary.typeable(
      wordsOf(machine.objects.name(object)).map((word) => machine.dictionary.lookup(word)),
    );
  }

  /** Version 3 lists adjectives by their numbers. */
  private adjectivesIn(machine: Machine, data: Uint8Array) {
    return machine.story.version <= 3
      ? [...data].flatMap((number) => this.adjectives.get(number) ?? [])
      : wordsIn(data);
  }
}

const wordsIn = (data: Uint8Array) =>
  Array.from({ length: data.length >> 1 }, (_, index) => wordAt(data, 2 * index));

function holds(memory: Uint8Array, start: number, bytes: Uint8Array) {
  for (let index = 0; index < bytes.length; index++) if (memory[start + index] !== bytes[index]) return false;
  return true;
}

/** The number of the property that most often passes a test. */
function commonest(machine: Machine, test: (object: number, data: Uint8Array, number: number) => boolean) {
  const votes = new Array<number>(64).fill(0);
  for (let object = 1; object <= Math.min(machine.objects.count, 100); object++) {
    for (const { number, address, length } of machine.objects.properties(object)) {
      if (test(object, machine.memory.subarray(address, address + length), number)) votes[number]++;
    }
  }
  return votes.indexOf(Math.max(...votes));
}

/** The contents of a table that starts with its length, if it names dictionary words. */
function tableValues(bytes: Uint8Array, table: number, vocabulary: Vocabulary) {
  const length = wordAt(bytes, table);
  const values = length <= LONGEST_TABLE ? wordsIn(bytes.subarray(table + 2, table + 2 + 2 * length)) : [];
  return values.slice(0, 2).some((value) => vocabulary.at(value)) ? values : [];
}
