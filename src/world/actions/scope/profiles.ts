import type { Machine } from "../../../zmachine/index.js";
import type { Outline } from "../../code/outline.js";
import type { NameLayout, ObjectProfile } from "../../dialects/profile.js";
import { wordsIn } from "../../grammar/verb-table.js";
import { individualProperties } from "../../state/individual-properties.js";
import type { Vocabulary, Word } from "../../vocabulary/vocabulary.js";

/** Above this, a property's value is more likely an object or an address than a state. */
const SMALL = 24;

/** Reads objects' profiles, and reads one again when play has changed its properties. */
export class Profiles {
  private readonly cache: { start: number; bytes: Uint8Array; profile: ObjectProfile }[] = [];

  constructor(
    readonly count: number,
    private readonly layout: NameLayout,
    private readonly vocabulary: Vocabulary,
    private readonly outline: Outline,
  ) {}

  of(machine: Machine, object: number): ObjectProfile {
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

  private read(machine: Machine, object: number): ObjectProfile {
    const { objects, story } = machine;
    const memory = machine.borrowMemory();
    const { vocabulary, layout } = this;
    let nouns: Word[] = [];
    let adjectives: Word[] = [];
    const values: number[] = [];
    const related = new Set<number>();
    for (const { number, address, length } of objects.properties(object)) {
      const data = memory.subarray(address, address + length);
      if (number === layout.nounProperty) nouns = vocabulary.typeable(wordsIn(data));
      else if (number === layout.adjectiveProperty)
        adjectives = vocabulary.typeable(layout.adjectivesIn(data));
      else {
        for (const own of individualProperties(story, { number, address, length }))
          values.push(...wordsIn(story.bytes.subarray(own.address, own.address + own.length)));
        values.push(...wordsIn(data));
        if (story.version <= 3) for (const byte of data) related.add(byte);
        values.push(...layout.valuesBehind(data));
      }
    }
    for (const value of values) related.add(value);
    const routines = values
      .map((value) => story.unpackRoutine(value))
      .filter((address) => address in this.outline.routines);
    return {
      words: [...adjectives, ...nouns],
      nouns,
      printed: vocabulary.wordsIn(objects.name(object)),
      routines,

      otherWords: vocabulary.typeable(values),
      traits:
        values.reduce((hash, value) => (value < SMALL ? Math.imul(hash, 31) + value + 1 : hash), 0) >>> 8,
      related: new Set([...related].filter((other) => other >= 1 && other <= objects.count)),
    };
  }
}

function holds(memory: Uint8Array, start: number, bytes: Uint8Array) {
  for (let index = 0; index < bytes.length; index++) if (memory[start + index] !== bytes[index]) return false;
  return true;
}
