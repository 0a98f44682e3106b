import type { Machine, Story } from "../../zmachine/index.js";
import {
  FIRST_GLOBAL,
  globalAddress,
  isConstant,
  isGlobal,
  isLocal,
  type Operation,
} from "../code/routine.js";
import type { StoryCode } from "../code/story-code.js";
import { wordAt } from "../grammar/verb-table.js";
import type { CellMap } from "./cell-map.js";

const HEADER_SIZE = 64;
const GLOBALS = Array.from({ length: 240 }, (_, number) => ~(number + FIRST_GLOBAL));
const LONGEST_ARRAY = 1024;

interface ArrayWrite {
  /** Where the array starts. */
  base: number;
  address: number;
  /** The bytes written there; undefined if the index varies, and `address` is the start of the array. */
  size?: number;
  /** Whether one fixed place is set to a copy of a variable, as Inform 7 notes the thing that it is dealing with. */
  isEcho?: boolean;
}

/** Infocom's code reaches an array through a global that holds its address. */
const initialValue = (operand: number, story: Story) =>
  isGlobal(operand) ? wordAt(story.bytes, globalAddress(story, operand)) : Math.max(operand, 0);

/** What a step writes, by itself or through a routine that it passes an array to; null if it names no array. */
export function arrayWrite(step: Operation, code: StoryCode, story: Story): ArrayWrite | null {
  const routine = step.callee ? code.routineAt(step.callee) : null;
  // A routine that draws a random number and writes its argument is shuffling a list of messages.
  const name = routine ? (routine.isRandom ? undefined : routine.writesFirstArgument) : step.name;
  if (name !== "storew" && name !== "storeb") return null;
  const [array = 0, index, ...value] = step.operands.slice(routine ? 1 : 0);
  const address = initialValue(array, story);
  const size = name === "storew" ? 2 : 1;
  if (address < HEADER_SIZE || address >= story.staticBase) return null;
  return value.length === 1 && isConstant(index)
    ? {
        base: address,
        address: address + size * index,
        size,
        isEcho: isGlobal(value[0]) || isLocal(value[0]),
      }
    : { base: address, address };
}

/** Adds the arrays that the story's own code writes and its library does not. */
export function addArrays(cells: CellMap, { story, objects }: Machine, code: StoryCode) {
  const writesIn = (isLibrary: boolean) =>
    code.routines
      .filter(({ address }) => code.library.has(address) === isLibrary)
      .flatMap(({ steps }) => steps.flatMap((step) => arrayWrite(step, code, story) ?? []));
  const ofLibrary = writesIn(true);
  // What the library fills at varying places is its own from end to end, though the story may patch an entry.
  const filled = new Set(ofLibrary.filter(({ size }) => !size).map(({ base }) => base));
  const own = writesIn(false).filter(({ base }) => !filled.has(base));
  const buffers = new Set(
    [...ofLibrary, ...own.filter(({ isEcho }) => isEcho)].map(({ address }) => address),
  );

  // An array has no recorded length: it ends where the next thing that has a name begins.
  const bounds = new Set([story.globalsAddress, story.objectTableAddress, story.staticBase]);
  for (const global of GLOBALS) bounds.add(initialValue(global, story));
  for (const { steps } of code.routines) {
    for (const { name, operands, callee } of steps) {
      if (callee || /^(load|store)[bw]$/.test(name))
        bounds.add(initialValue(operands[callee ? 1 : 0] ?? 0, story));
    }
  }
  const sorted = [...bounds].sort((a, b) => a - b);
  const objectsEnd = objects.count ? objects.propertyTable(objects.count) : 0;
  for (const { address, size } of own.sort((a, b) => (a.size ?? 0) - (b.size ?? 0))) {
    if (buffers.has(address) || (address >= story.objectTableAddress && address <= objectsEnd)) continue;
    buffers.add(address);
    const end = sorted.find((bound) => bound > address) ?? address;
    cells.add(address, size ?? Math.min(end - address, LONGEST_ARRAY), { kind: "array" });
  }
}
