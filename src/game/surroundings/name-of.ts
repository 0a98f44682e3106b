import type { Machine } from "../../zmachine/index.js";

/** Inform 7 wraps a text in two words: one of these tags, then the string or routine. */
const TEXT_TAGS = [0x61, 0x62, 0x23];
/** A routine starts with its count of locals. As text, such a byte would be a space, which starts no name. */
const MOST_LOCALS = 3;
/** Where Inform 6 keeps `self`. */
const SELF_GLOBAL = 235;
const BUDGET = 20_000;
/** Inform gives a nameless object its identifier in brackets. */
const IDENTIFIER = /^\((.*)\)$/;

/** What Inform's `short_name` property makes of an object's name. */
function printedName(machine: Machine, id: number, property: number): string {
  const { story, objects } = machine;
  const slot = objects.propertyAddress(id, property);
  const value = slot && machine.word(slot);
  if (value === 0 || value === 0xffff) return "";
  // A plain string's address may happen to lead to a tag, but hardly to one that is followed by code.
  const isWrapped =
    value + 4 <= story.staticBase &&
    TEXT_TAGS.includes(machine.word(value)) &&
    story.unpackString(machine.word(value + 2)) >= story.staticBase;
  const packed = isWrapped ? machine.word(value + 2) : value;
  if (story.bytes[story.unpackRoutine(packed)] > MOST_LOCALS)
    return machine.decodeText(story.unpackString(packed));
  const here = machine.snapshot();
  machine.setGlobal(SELF_GLOBAL, id);
  const call = machine.call(packed, { budget: BUDGET });
  machine.restore(here);
  // A routine that returns false has only printed a prefix. Inform 7 has no own names to add.
  return call?.result === 0 ? call.text + objects.name(id) : (call?.text ?? "");
}

/** The first word by which the parser knows an object: its first property that lists only dictionary words. */
function parserWord(machine: Machine, id: number): string {
  const { entries, entryLength } = machine.dictionary;
  const wordAt = (slot: number) => entries[(machine.word(slot) - entries[0]?.address) / entryLength]?.word;
  const lists = machine.objects
    .properties(id)
    .map(({ address, length }) =>
      Array.from({ length: length / 2 }, (_, index) => wordAt(address + 2 * index)),
    );
  return lists.find((words) => words.length > 0 && words.every(Boolean))?.[0] ?? "";
}

const exists = ({ objects }: Machine, id: number) => Number.isInteger(id) && id >= 1 && id <= objects.count;

/** An object's name as the game would print it now, or "" if the story file has none. */
export function nameOf(machine: Machine, nameProperty: number | null, id: number): string {
  if (!exists(machine, id)) return "";
  const printed = nameProperty === null ? "" : printedName(machine, id, nameProperty);
  const name = printed.trim() || machine.objects.name(id);
  // TextWorld frames a room's name.
  return IDENTIFIER.test(name) ? "" : name.replace(/^-= (.*) =-$/, "$1");
}

/** What a nameless object goes by. Infocom leaves an object nameless when its name changes in play. */
export function labelOf(machine: Machine, id: number): string {
  if (!exists(machine, id)) return "";
  return IDENTIFIER.exec(machine.objects.name(id))?.[1] ?? parserWord(machine, id);
}
