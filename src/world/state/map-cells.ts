import type { Machine } from "../../zmachine/index.js";
import {
  FIRST_GLOBAL,
  globalAddress,
  isConstant,
  isCopy,
  isGlobal,
  isStoryGlobal,
  type Operation,
  type Routine,
} from "../code/routine.js";
import { StoryCode } from "../code/story-code.js";
import type { Conventions } from "../dialects/conventions.js";
import { addArrays } from "./array-cells.js";
import { CellMap } from "./cell-map.js";
import { cellAt } from "./fact.js";
import { individualProperties } from "./individual-properties.js";

/**
 * The cells that the story's own code can change: objects, and the globals and arrays that its parser leaves alone.
 * `common` are the routines that run whatever the command.
 */
export function mapCells(
  machine: Machine,
  code: StoryCode,
  common: Set<number>,
  { standInName, objectsParseNames }: Conventions,
) {
  const { story, objects } = machine;
  const { parent, linkBytes, attributes } = story.objectLayout;
  const cells = new CellMap(story.staticBase);
  for (let object = 1; object <= objects.count; object++) {
    const entry = objects.entryAddress(object);
    const isStandIn = standInName?.test(objects.name(object)) && objects.child(object) === 0;
    // One that parses its own name sets its attributes to suit each word.
    if (!(isStandIn && objectsParseNames)) cells.addAttributes(entry, attributes / 8, object);
    cells.add(entry + parent, linkBytes, { kind: "parent", object });
    if (isStandIn) continue;
    const properties = objects
      .properties(object)
      .flatMap((property) => [property, ...individualProperties(story, property)]);
    for (const { number, address, length } of properties) {
      if (address < story.staticBase) cells.add(address, length, { kind: "property", object, number });
    }
  }

  const library = code.routines.filter(({ address }) => code.library.has(address));
  const content = code.routines.filter(({ address }) => !code.library.has(address));
  for (const { name, operands } of library.flatMap(({ steps }) => steps)) {
    const isFixed =
      name === "put_prop" && operands.slice(0, 2).every(isConstant) && operands[0] <= objects.count;
    if (isFixed) cells.remove(cellAt(objects.propertyAddress(operands[0], operands[1])));
  }
  for (const [operand, attribute] of library.flatMap(borrowedAttributes)) {
    const object = isGlobal(operand) ? machine.global(~operand - FIRST_GLOBAL) : operand;
    if (object >= 1 && object <= objects.count && attribute < attributes)
      cells.remove(cellAt(objects.entryAddress(object) + (attribute >> 3), attribute & 7));
  }

  // What common code copies into a global, such as the last object named or the previous room, is an echo.
  const echoes = content
    .filter(({ address }) => common.has(address))
    .flatMap(({ steps }) => steps.filter(isCopy));
  const scratch = new Set([
    ...library.flatMap(StoryCode.globalsSetBy),
    ...echoes.map(({ store }) => store),
    ...code
      .popular()
      .flatMap((address) => code.routineAt(address) ?? [])
      .flatMap(StoryCode.globalsSetBy),
  ]);
  // A global that is read only by routines that set it, and that do nothing else, merely varies a message.
  const onlyCounts = (routine: Routine) =>
    new Set(StoryCode.globalsSetBy(routine).filter(isStoryGlobal)).size === 1 &&
    routine.steps.every(
      ({ name, callee }) =>
        !callee && !/^(call|insert|remove|set_attr|clear_attr|put_prop|storew|storeb|ret$)/.test(name),
    );
  const read = new Set(
    code.routines.flatMap((routine) => {
      const own = onlyCounts(routine) ? StoryCode.globalsSetBy(routine) : temporariesOf(routine);
      return globalsReadBy(routine).filter((global) => !own.includes(global));
    }),
  );
  for (const global of new Set(content.flatMap(StoryCode.globalsSetBy))) {
    const number = ~global - FIRST_GLOBAL;
    if (read.has(global) && !scratch.has(global))
      cells.add(story.globalsAddress + 2 * number, 2, { kind: "global", number });
  }
  for (const [global, values] of onlyComparedWith(code)) {
    cells.tellApart(globalAddress(story, global), values);
  }
  addArrays(cells, machine, code);
  return cells;
}

/** The fixed objects' attributes that a routine clears for one call and then sets, whatever they were before. */
const borrowedAttributes = ({ steps }: Routine) =>
  steps.flatMap(({ name, operands }, at) =>
    name === "clear_attr" &&
    isConstant(operands[1]) &&
    steps[at + 2]?.name === "set_attr" &&
    steps[at + 2].operands.join() === operands.join()
      ? [operands]
      : [],
  );

/** The globals that are read only to see whether they equal some constants, each with those constants. */
function onlyComparedWith({ routines }: StoryCode) {
  const constants = new Map<number, Set<number>>();
  const used = new Set<number>();
  for (const { name, operands, store } of routines.flatMap(({ steps }) => steps)) {
    const [subject, ...others] = operands;
    if (isGlobal(subject) && (name === "jz" || (name === "je" && others.every(isConstant)))) {
      const values = constants.get(subject) ?? new Set();
      constants.set(subject, values);
      for (const value of name === "jz" ? [0] : others) values.add(value);
    } else {
      for (const operand of operands) used.add(operand);
      if (/^(inc|dec)/.test(name)) used.add(store);
      if (name === "load") used.add(~subject);
    }
  }
  return [...constants].filter(([global]) => !used.has(global));
}

/** The globals that a routine overwrites before it reads them. */
function temporariesOf({ steps }: Routine) {
  const set = steps.map(({ store }) => store).filter(isGlobal);
  return set.filter((global) => {
    const first = steps.find(({ store, operands }) => store === global || operands.includes(global));
    return (
      first !== undefined &&
      !first.operands.includes(global) &&
      !/^(inc|dec)/.test(first.name) &&
      !(first.name === "store" && first.operands[1] > 0)
    );
  });
}

/** Counting up, and taking the count's remainder to say something else every so often, decide nothing. */
const onlyCycles = ({ name, store, operands }: Operation) =>
  name === "mod" || (name === "add" && store === operands[0]);

const globalsReadBy = ({ steps }: Routine) =>
  steps
    .filter((step) => !onlyCycles(step))
    .flatMap(({ name, operands }) => (name.endsWith("_chk") ? [~operands[0]] : operands))
    .filter(isGlobal);
