import type { Machine } from "../../zmachine/index.js";
import { Program } from "../code/program.js";
import { FIRST_GLOBAL, isConstant, isGlobal, isLocal, type Routine, type Step } from "../code/routine.js";
import { addArrays } from "./array-cells.js";
import { CellMap } from "./cell-map.js";
import { cellAt } from "./fact.js";

/**
 * The cells that the story's own code can change: objects, and the globals and arrays that its parser leaves alone.
 * `common` are the routines that run whatever the command.
 */
export function mapCells(machine: Machine, program: Program, common: Set<number>) {
  const { story, objects } = machine;
  const { parent, linkBytes, attributes } = story.objectLayout;
  const cells = new CellMap(story.staticBase);
  for (let object = 1; object <= objects.count; object++) {
    const entry = objects.entryAddress(object);
    cells.addAttributes(entry, attributes / 8, object);
    cells.add(entry + parent, linkBytes, { kind: "parent", object });
    for (const { number, address, length } of objects.properties(object)) {
      if (address < story.staticBase) cells.add(address, length, { kind: "property", object, number });
    }
  }

  const library = program.routines.filter(({ address }) => program.library.has(address));
  const content = program.routines.filter(({ address }) => !program.library.has(address));
  for (const { name, operands } of library.flatMap(({ steps }) => steps)) {
    const isFixed =
      name === "put_prop" && operands.slice(0, 2).every(isConstant) && operands[0] <= objects.count;
    if (isFixed) cells.remove(cellAt(objects.propertyAddress(operands[0], operands[1])));
  }

  // What common code copies into a global, such as the last object named or the previous room, is an echo.
  const echoes = content
    .filter(({ address }) => common.has(address))
    .flatMap(({ steps }) => steps.filter(isCopy));
  const scratch = new Set([...library.flatMap(Program.globalsSetBy), ...echoes.map(({ store }) => store)]);
  const read = new Set(program.routines.flatMap(globalsReadBy));
  for (const global of new Set(content.flatMap(Program.globalsSetBy))) {
    const number = ~global - FIRST_GLOBAL;
    if (read.has(global) && !scratch.has(global))
      cells.add(story.globalsAddress + 2 * number, 2, { kind: "global", number });
  }
  addArrays(cells, machine, program);
  return cells;
}

const isCopy = ({ name, operands }: Step) =>
  name === "store" && (isLocal(operands[1]) || isGlobal(operands[1]));

const globalsReadBy = ({ steps }: Routine) =>
  steps.flatMap(({ name, operands }) => (name.endsWith("_chk") ? [~operands[0]] : operands)).filter(isGlobal);
