import type { Machine } from "../../zmachine/index.js";
import { writesArray } from "../code/effects.js";
import { Program } from "../code/program.js";
import { FIRST_GLOBAL, isConstant, isGlobal, type Routine } from "../code/routine.js";
import { wordAt } from "../grammar/verb-table.js";
import { CellMap } from "./cell-map.js";

const HEADER_SIZE = 64;
const ARRAY_ACCESS = new Set(["loadw", "loadb", "storew", "storeb"]);
const LONGEST_ARRAY = 1024;

/** The cells that the story's own code can change: objects, and the globals and arrays that its parser leaves alone. */
export function mapCells(machine: Machine, program: Program) {
  const { story, objects } = machine;
  const { parent: attributeBytes, linkBytes } = story.objectLayout;
  const cells = new CellMap(story.staticBase);
  for (let object = 1; object <= objects.count; object++) {
    const entry = objects.entryAddress(object);
    cells.addAttributes(entry, attributeBytes, object);
    cells.add(entry + attributeBytes, linkBytes, { kind: "parent", object });
    for (const { number, address, length } of objects.properties(object)) {
      if (address < story.staticBase) cells.add(address, length, { kind: "property", object, number });
    }
  }

  const library = program.routines.filter(({ address }) => program.library.has(address));
  const content = program.routines.filter(({ address }) => !program.library.has(address));
  const scratch = new Set(library.flatMap(Program.globalsSetBy));
  const read = new Set(program.routines.flatMap(globalsReadBy));
  for (const global of new Set(content.flatMap(Program.globalsSetBy))) {
    const number = ~global - FIRST_GLOBAL;
    if (!scratch.has(global) && read.has(global))
      cells.add(story.globalsAddress + 2 * number, 2, { kind: "global", number });
  }

  const addressOf = (operand: number) =>
    isGlobal(operand) ? wordAt(story.bytes, story.globalsAddress + 2 * (~operand - FIRST_GLOBAL)) : operand;
  const isDynamic = (address: number) => address >= HEADER_SIZE && address < story.staticBase;
  const arraysSetBy = (routine: Routine) => arrayOperands(routine, program).map(addressOf).filter(isDynamic);
  const buffers = new Set(library.flatMap(arraysSetBy));
  const bases = program.routines
    .flatMap(({ steps }) =>
      steps.flatMap((s) =>
        s.callee ? s.operands.slice(1) : ARRAY_ACCESS.has(s.name) ? [s.operands[0]] : [],
      ),
    )
    .concat(Array.from({ length: 240 }, (_, number) => ~(number + FIRST_GLOBAL)))
    .map(addressOf);
  const bounds = [
    ...new Set([
      ...bases.filter(isDynamic),
      story.globalsAddress,
      story.objectTableAddress,
      story.staticBase,
    ]),
  ];
  const objectsEnd = objects.count ? objects.propertyTable(objects.count) : 0;
  for (const array of new Set(content.flatMap(arraysSetBy))) {
    if (buffers.has(array) || (array >= story.objectTableAddress && array <= objectsEnd)) continue;
    const end = Math.min(array + LONGEST_ARRAY, ...bounds.filter((bound) => bound > array));
    cells.add(array, end - array, { kind: "array" });
  }
  return cells;
}

const globalsReadBy = ({ steps }: Routine) =>
  steps.flatMap(({ name, operands }) => (name.endsWith("_chk") ? [~operands[0]] : operands)).filter(isGlobal);

/** The operands that name an array which a routine writes, by itself or through a routine that only does that. */
function arrayOperands(routine: Routine, program: Program) {
  return routine.steps
    .flatMap((step) => {
      if (step.name.startsWith("store") && writesArray(step, routine)) return [step.operands[0]];
      const callee = program.routineAt(step.callee);
      return callee?.writesFirstArgument && !callee.isRandom ? step.operands.slice(1, 2) : [];
    })
    .filter((operand) => isConstant(operand) || isGlobal(operand));
}
