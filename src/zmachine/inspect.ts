import { compile } from "./compiler/compile.js";
import { Analyser } from "./compiler/flow/analyse.js";
import { aloneIn } from "./compiler/setting.js";
import { ROUTINE_PARAMETERS } from "./core/calls.js";
import { Fault } from "./errors.js";
import type { Operand } from "./instructions/instruction.js";
import { Processor } from "./runtime/processor.js";
import type { Story } from "./story/story.js";
import { printFunction } from "./wasm/text-format.js";

export interface DecodedInstruction {
  address: number;
  /** The first byte after it. */
  next: number;
  /** Whether control never goes on to `next`. */
  ends: boolean;
  name: string;
  operands: Operand[];
  store?: number;
  /** Where a branch or a jump goes; for a branch, 0 and 1 return that value. */
  target?: number;
  /** The outcome of the test on which a branch is taken. */
  branchesWhen?: boolean;
  text?: string;
}

export interface DecodedRoutine {
  localCount: number;
  /** In address order. Bytes that are no instruction appear as `illegal`. */
  instructions: DecodedInstruction[];
}

/** These look at the story as it is in its file, whatever its machines have done. */
const untouched = new WeakMap<Story, { analyser: Analyser; processor: Processor }>();

function toolsFor(story: Story) {
  let tools = untouched.get(story);
  if (!tools) {
    tools = { analyser: new Analyser(story), processor: new Processor(story) };
    untouched.set(story, tools);
  }
  return tools;
}

/** The routine at a byte address; it has no instructions if there is no routine there. */
export function decodeRoutine(story: Story, address: number): DecodedRoutine {
  const { analyser, processor } = toolsFor(story);
  try {
    const { locals, blocks } = analyser.routine(address);
    const instructions = blocks
      .flatMap((block) => block.instructions)
      .slice(1)
      .sort((a, b) => a.address - b.address)
      .map(({ address, next, opcode, operands, store, branch, target, textAddress }) => ({
        address,
        next,
        ends: opcode.ends === true,
        name: opcode.name,
        operands,
        store,
        target: branch?.to ?? target,
        branchesWhen: branch?.when,
        text: textAddress === undefined ? undefined : processor.core.decode(textAddress),
      }));
    return { localCount: locals.length, instructions };
  } catch (error) {
    if (error instanceof Fault) return { localCount: 0, instructions: [] };
    throw error;
  }
}

/** The WebAssembly that the routine at a byte address compiles to on its own, in the text format. */
export function routineSource(story: Story, address: number): string {
  if (decodeRoutine(story, address).instructions.length === 0)
    throw new RangeError(`No routine is at ${address}.`);
  const { analyser, processor } = toolsFor(story);
  const packed = (address - story.unpackRoutine(0)) / story.packing;
  const code = compile(analyser.routine(address), aloneIn(story, processor.core.guards), packed);
  return printFunction(`routine${address}`, ROUTINE_PARAMETERS, code);
}
