import type { Machine } from "../../../zmachine/index.js";
import { groupWords, wordAt, wordsIn } from "../../grammar/verb-table.js";
import { isA, type Vocabulary } from "../../vocabulary/vocabulary.js";
import type { NameLayout, NameProperties } from "../profile.js";
import { wordNumber, ZIL_WORD } from "./zil-grammar.js";

const LONGEST_TABLE = 40;

/** Each story numbers its properties as it likes, so those for words are known by holding the printed names' words. */
export function findZilNames(machine: Machine, vocabulary: Vocabulary, known?: NameProperties): NameLayout {
  const { memory, objects, story } = machine;
  const numbered = groupWords(machine, (data) => wordNumber(memory, data, ZIL_WORD.adjective));
  // Version 3 lists adjectives by their numbers.
  const adjectivesIn = (data: Uint8Array) =>
    story.version <= 3 ? [...data].flatMap((number) => numbered.get(number) ?? []) : wordsIn(data);
  const isPrinted = (part: "noun" | "adjective", object: number, addresses: number[]) =>
    vocabulary
      .wordsIn(objects.name(object))
      .some((word) => isA(word, part) && addresses.includes(word.address));
  const nounProperty =
    known?.nounProperty ?? commonest(machine, (object, data) => isPrinted("noun", object, wordsIn(data)));
  return {
    nounProperty,
    adjectiveProperty:
      known?.adjectiveProperty ??
      commonest(
        machine,
        (object, data, number) =>
          number !== nounProperty && isPrinted("adjective", object, adjectivesIn(data)),
      ),
    adjectivesIn,
    // A room's scenery is a table of words and routines in the later stories.
    valuesBehind: (data) => (data.length === 2 ? tableValues(story.bytes, wordAt(data, 0), vocabulary) : []),
  };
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
