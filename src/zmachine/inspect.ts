import { Compiler } from "./compiler/compile.js";
import type { Operand } from "./compiler/instruction.js";
import { Fault } from "./errors.js";
import { createServices, type Services } from "./runtime/services.js";
import type { Story } from "./story/story.js";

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
const untouched = new WeakMap<Story, { compiler: Compiler; services: Services }>();

function toolsFor(story: Story) {
  let tools = untouched.get(story);
  if (!tools) {
    const services = createServices(story);
    tools = { services, compiler: new Compiler(story, story.bytes, services.guards) };
    untouched.set(story, tools);
  }
  return tools;
}

/** The routine at a byte address; it has no instructions if there is no routine there. */
export function decodeRoutine(story: Story, address: number): DecodedRoutine {
  const { compiler, services } = toolsFor(story);
  try {
    const { locals, blocks } = compiler.analyse(address);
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
        text: textAddress === undefined ? undefined : services.decoder.at(textAddress),
      }));
    return { localCount: locals.length, instructions };
  } catch (error) {
    if (error instanceof Fault) return { localCount: 0, instructions: [] };
    throw error;
  }
}

/** The JavaScript that the routine at a byte address compiles to, indented. */
export function routineSource(story: Story, address: number): string {
  if (decodeRoutine(story, address).instructions.length === 0)
    throw new RangeError(`No routine is at ${address}.`);
  let depth = 0;
  const lines = toolsFor(story).compiler.routine(address).source.split("\n");
  return lines
    .map((line) => {
      if (line.startsWith("}")) depth--;
      return "  ".repeat(line.endsWith("{") ? depth++ : depth) + line;
    })
    .join("\n");
}
