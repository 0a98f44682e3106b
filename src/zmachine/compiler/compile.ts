import { Result, type Site } from "../runtime/frame.js";
import type { Story } from "../story/story.js";
import { Decoder, illegalAt } from "./decode.js";
import { emit, SPEND_FUEL } from "./emit.js";
import { type Block, buildFlowGraph } from "./flow-graph.js";
import type { Instruction } from "./instruction.js";
import { structure } from "./structure.js";
import { translate } from "./translate.js";

export interface Compiled {
  /** A function body that returns the routine. */
  source: string;
  /** The bytes that it was made from. */
  start: number;
  end: number;
}

/**
 * Runs the stages: decode, flow graph, translate, structure, emit. Only numbers pass from the story into the source.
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
    const { routine, code } = translate(
      blocks,
      { story: this.story, guards: this.guards, localCount },
      resumedDepth,
    );
    let start = address;
    let end = address;
    let countsArguments = false;
    for (const { instructions } of blocks) {
      for (const instruction of instructions) {
        start = Math.min(start, instruction.address);
        end = Math.max(end, instruction.next + 1);
        countsArguments ||= instruction.opcode.name === "check_arg_count";
      }
    }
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
    const statements = routine.unwinds ? [SPEND_FUEL, `unwind: {\n${body}}`, saveFrame] : [body];
    const callees = [...routine.callees].map((packed) => `r${packed}`);
    // The parentheses make V8 compile the function at once, and so parse it only once.
    const source = [
      '"use strict";',
      ...declaration(callees),
      `return (${lines.join("\n")}`,
      ...statements,
      "});",
    ].join("\n");
    return { source, start: Math.max(0, start), end };
  }
}

const declaration = (variables: string[]) => (variables.length > 0 ? [`var ${variables.join(", ")};`] : []);
