import { Decoder, illegalAt } from "../../instructions/decode.js";
import type { Instruction } from "../../instructions/instruction.js";
import { Result, type Site } from "../../runtime/frame.js";
import type { Story } from "../../story/story.js";
import { type Block, buildFlowGraph } from "./flow-graph.js";

/** Code that has been decoded. */
export interface Analysed {
  /** The initial values of its locals. */
  locals: number[];
  blocks: Block[];
  /** For a continuation, the depth of the stack that it resumes with. */
  resumedDepth: number | null;
  /** Where it is entered. */
  entry: number;
  /** The bytes that it was made from, and how many instructions they hold. */
  start: number;
  end: number;
  size: number;
}

/** Runs the first two stages: decode and flow graph. */
export class Analyser {
  private readonly decoder: Decoder;

  constructor(
    story: Story,
    /** Any other instruction stands as an illegal one, which compiled code leaves to the interpreter. */
    private readonly isWanted: (address: number) => boolean = () => true,
  ) {
    this.decoder = new Decoder(story.bytes);
  }

  routine(address: number): Analysed {
    const { locals, start } = this.decoder.header(address);
    return this.analyse(address, this.decoder.resumption(start, Result.discard), locals, null);
  }

  /** A routine is resumed through a continuation: the same code, entered at the instruction that suspended. */
  continuation({ address, result, localCount }: Site, depth: number): Analysed {
    return this.analyse(
      address,
      this.decoder.resumption(address, result),
      new Array(localCount).fill(0),
      depth,
    );
  }

  private analyse(from: number, first: Instruction, locals: number[], resumedDepth: number | null): Analysed {
    const blocks = buildFlowGraph(first, (address) =>
      this.isWanted(address) ? this.decoder.instruction(address) : illegalAt(address),
    );
    let start = from;
    let end = from;
    let size = 0;
    for (const { instructions } of blocks) {
      size += instructions.length;
      for (const { address, next } of instructions) {
        start = Math.min(start, address);
        end = Math.max(end, next);
      }
    }
    return { locals, blocks, resumedDepth, entry: first.address, start: Math.max(0, start), end, size };
  }
}
