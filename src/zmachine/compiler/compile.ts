import { Result, type Site } from "../runtime/frame.js";
import type { Story } from "../story/story.js";
import { type BlockCode, BlockWriter, type RoutineContext } from "./block-writer.js";
import { Decoder, illegalAt } from "./decode.js";
import { emit, SPEND_FUEL } from "./emit.js";
import { ArrayStack, type EvaluationStack, SlotStack } from "./evaluation-stack.js";
import { type Block, buildFlowGraph, successors } from "./flow-graph.js";
import type { Instruction } from "./instruction.js";
import { structure } from "./structure.js";

export interface Compiled {
  /** A function body that returns the routine. */
  source: string;
  /** The bytes that it was made from. */
  start: number;
  end: number;
}

/** A frame with more words than this on its stack resumes with them in an array. */
export const MAX_RESUMED_SLOTS = 8;

/**
 * Runs the stages: decode, flow graph, structure, emit. Only numbers pass from the story into the source.
 *
 * A routine returns a word, or SUSPENDED after saving its frame. It is resumed through a continuation: the same
 * code, compiled with the instruction that suspended as its entry.
 */
export class Compiler {
  private readonly decoder: Decoder;

  constructor(
    private readonly story: Story,
    code: Uint8Array,
    private readonly guards: Uint8Array,
  ) {
    this.decoder = new Decoder(code);
  }

  /** The graph of a routine, and the initial values of its locals. */
  analyse(address: number): { locals: number[]; blocks: Block[] } {
    const { locals, start } = this.decoder.header(address);
    return { locals, blocks: this.graph(this.decoder.resumption(start, Result.discard)) };
  }

  routine(address: number): Compiled {
    const { locals, blocks } = this.analyse(address);
    const parameters = locals.map((value, index) => `l${index + 1} = ${value}`);
    return this.assemble(address, blocks, locals.length, null, (rest) => [
      `function routine${address}(${parameters.slice(0, 7).join(", ")}) {`,
      ...declaration([...parameters.slice(7), ...rest("arguments.length")]),
    ]);
  }

  continuation({ address, result, localCount }: Site, depth: number): Compiled {
    const blocks = this.graph(this.decoder.resumption(address, result));
    const locals = Array.from({ length: localCount }, (_, index) => `l${index + 1} = values[${index}]`);
    return this.assemble(address, blocks, localCount, depth, (rest) => [
      `function resume${address}(frame, result) {`,
      ...declaration(["values = frame.values", ...locals, ...rest("frame.argumentCount")]),
    ]);
  }

  /** Code that starts in read-only memory is compiled once, so it must not depend on memory that can change. */
  private graph(first: Instruction): Block[] {
    const floor = first.address >= this.story.staticBase ? this.story.staticBase : 0;
    return buildFlowGraph(first, (address) =>
      address < floor ? illegalAt(address) : this.decoder.instruction(address),
    );
  }

  private assemble(
    address: number,
    blocks: Block[],
    localCount: number,
    resumedDepth: number | null,
    head: (variables: (argumentCount: string) => string[]) => string[],
  ): Compiled {
    const depth = resumedDepth ?? 0;
    const { routine, code } =
      (depth <= MAX_RESUMED_SLOTS
        ? this.translate(blocks, localCount, new SlotStack(localCount, depth))
        : null) ??
      (this.translate(blocks, localCount, new ArrayStack(localCount, resumedDepth !== null)) as Translated);
    const instructions = blocks.flatMap((block) => block.instructions);
    const countsArguments = instructions.some(({ opcode }) => opcode.name === "check_arg_count");
    const lines = head((argumentCount) => [
      ...(countsArguments ? [`argumentCount = ${argumentCount}`] : []),
      ...["a", "t", "u", "entry", "site"].map((name) => `${name} = 0`),
      ...routine.stack.declare(),
    ]);

    const body = emit(structure(blocks), code);
    const saved = routine.stack.save();
    const values = [...Array.from({ length: localCount }, (_, index) => `l${index + 1}`), ...saved.values];
    const saveFrame = `return saveFrame(site, [${values.join(", ")}], ${saved.depth});`;
    // Recursion can run away without a loop, but only through routines that call.
    const statements = routine.unwinds ? [SPEND_FUEL, "unwind: {", ...body, "}", saveFrame] : body;
    const callees = [...routine.callees].map((packed) => `r${packed}`);
    // The parentheses make V8 compile the function at once, and so parse it only once.
    const source = [
      '"use strict";',
      ...declaration(callees),
      `return (${lines.join("\n")}`,
      ...statements,
      "});",
    ].join("\n");
    return {
      source,
      start: instructions.reduce(
        (start, instruction) => Math.max(0, Math.min(start, instruction.address)),
        address,
      ),
      end: instructions.reduce((end, { next }) => Math.max(end, next + 1), address),
    };
  }

  /** Null if two paths reach a block with stacks of different depths. */
  private translate(blocks: Block[], localCount: number, stack: EvaluationStack): Translated | null {
    const { story, guards } = this;
    const routine: RoutineContext = { story, guards, localCount, stack, callees: new Set(), unwinds: false };
    const depths = [stack.depth];
    const code: BlockCode[] = [];
    for (const block of blocks) {
      stack.depth = depths[block.id];
      code.push(new BlockWriter(routine).translate(block.instructions));
      for (const { id } of successors(block)) {
        depths[id] ??= stack.depth;
        if (depths[id] !== stack.depth) return null;
      }
    }
    return { routine, code };
  }
}

interface Translated {
  routine: RoutineContext;
  code: BlockCode[];
}

const declaration = (variables: string[]) => (variables.length > 0 ? [`var ${variables.join(", ")};`] : []);
