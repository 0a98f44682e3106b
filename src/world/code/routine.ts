import { decodeRoutine, type Story } from "../../zmachine/index.js";

/** An instruction, cut down for analysis. An operand is a constant, or `~n` for variable n. */
export interface Operation {
  name: string;
  operands: number[];
  /** The operand that receives its result, or 0. */
  store: number;
  /** The byte address that it calls, or 0 if it calls nothing or an address that it computes. */
  callee: number;
  /** The indexes of the steps that can follow; equal unless it is a test. */
  ifTrue: number;
  ifFalse: number;
  prints: boolean;
}

export interface Routine {
  address: number;
  end: number;
  steps: Operation[];
  callees: number[];
  text: string;
  isRandom: boolean;
  /** The instruction with which it writes the array that it is given, if it does. */
  writesFirstArgument: string | undefined;
  /** Whether it is shaped like Inform's setters of a property: it looks an address up and writes there. */
  writesProperty: boolean;
}

export const RETURNS = -1;
/** The steps in which a routine sets itself up. */
export const PROLOGUE = 10;
export const FIRST_GLOBAL = 16;
const FIRST_ARGUMENT = ~1;
const NAMES_ITS_TARGET = new Set(["store", "inc", "dec", "inc_chk", "dec_chk", "pull"]);

export const globalAddress = (story: Story, operand: number) =>
  story.globalsAddress + 2 * (~operand - FIRST_GLOBAL);

export const isConstant = (operand: number) => operand >= 0;
export const isGlobal = (operand: number) => ~operand >= FIRST_GLOBAL;
/** Inform keeps the temporaries of its expressions in the last seven globals. */
export const isStoryGlobal = (operand: number) => isGlobal(operand) && ~operand < 249;
export const isLocal = (operand: number) => ~operand > 0 && ~operand < FIRST_GLOBAL;
/** Whether a step sets one variable to the value of another. */
export const isCopy = ({ name, operands }: Operation) =>
  name === "store" && (isLocal(operands[1]) || isGlobal(operands[1]));

/** Null if the bytes there are not a routine. */
export function readRoutine(story: Story, address: number): Routine | null {
  const { instructions } = decodeRoutine(story, address);
  if (instructions.length === 0 || instructions[0].address < address) return null;
  const indexes = new Map<number | undefined, number>();
  for (const [index, instruction] of instructions.entries()) {
    if (instruction.name === "illegal") return null;
    indexes.set(instruction.address, index);
  }

  const steps = instructions.map(({ name, next, ends, target, branchesWhen, ...instruction }): Operation => {
    const operands = instruction.operands.map(({ kind, value }) => (kind === "constant" ? value : ~value));
    const taken = indexes.get(target) ?? RETURNS;
    const onward = ends ? taken : (indexes.get(next) ?? RETURNS);
    const isDirect = operands.length > 0 && isConstant(operands[0]);
    const store = isDirect && NAMES_ITS_TARGET.has(name) ? operands[0] & 0xff : instruction.store;
    return {
      name,
      operands,
      store: store === undefined ? 0 : ~store,
      callee: isDirect && name.startsWith("call") ? story.unpackRoutine(operands[0]) : 0,
      ifTrue: branchesWhen === true ? taken : onward,
      ifFalse: branchesWhen === false ? taken : onward,
      prints: name.startsWith("print"),
    };
  });
  return {
    address,
    end: instructions[instructions.length - 1].next,
    steps,
    callees: [...new Set(steps.map(({ callee }) => callee).filter(Boolean))],
    text: instructions.flatMap(({ text }) => text ?? []).join(" "),
    isRandom: steps.some(({ name }) => name === "random"),
    writesProperty:
      steps[0].callee !== 0 &&
      steps[0].operands[1] === FIRST_ARGUMENT &&
      steps.some(({ name, operands }) => name === "storew" && isLocal(operands[0]) && operands[1] === 0),
    writesFirstArgument: steps.find(
      ({ name, operands }) => /^store[bw]/.test(name) && operands[0] === FIRST_ARGUMENT,
    )?.name,
  };
}
