import { Fault } from "../errors.js";
import type { Instruction } from "./instruction.js";

/** Instructions that always run together. */
export interface Block {
  id: number;
  instructions: Instruction[];
  /** Where the last instruction's branch goes, unless it returns. */
  taken?: Block;
  /** Where control goes otherwise. */
  next?: Block;
  predecessors: Block[];
}

const MAX_INSTRUCTIONS = 20_000;

export const successors = ({ taken, next }: Block): Block[] =>
  [taken, next].filter((block) => block !== undefined);

const takenAddress = ({ branch }: Instruction) =>
  branch && branch.to !== 0 && branch.to !== 1 ? branch.to : undefined;
const nextAddress = ({ opcode, target, next }: Instruction) => (opcode.ends ? target : next);

/** The second stage: all the code that `first` can reach, as blocks. The entry comes first. */
export function buildFlowGraph(first: Instruction, decode: (address: number) => Instruction): Block[] {
  const found = new Map<number, Instruction>();
  const arrivals = new Map<number, number>();
  for (const pending = [first]; pending.length > 0; ) {
    const instruction = pending.pop() as Instruction;
    for (const address of [takenAddress(instruction), nextAddress(instruction)]) {
      if (address === undefined) continue;
      arrivals.set(address, (arrivals.get(address) ?? 0) + 1);
      if (found.has(address)) continue;
      if (found.size === MAX_INSTRUCTIONS) throw new Fault(`the routine at ${first.address} has no end`);
      const decoded = decode(address);
      found.set(address, decoded);
      pending.push(decoded);
    }
  }

  const blocks: Block[] = [{ id: 0, instructions: [first], predecessors: [] }];
  const starts = new Map<number, Block>();
  const edge = (from: Block, address: number | undefined): Block | undefined => {
    if (address === undefined) return undefined;
    let block = starts.get(address);
    if (!block) {
      block = { id: blocks.length, instructions: [found.get(address) as Instruction], predecessors: [] };
      starts.set(address, block);
      blocks.push(block);
    }
    block.predecessors.push(from);
    return block;
  };
  for (const block of blocks) {
    let [last] = block.instructions;
    let next = nextAddress(last);
    while (next !== undefined && !last.branch && arrivals.get(next) === 1) {
      last = found.get(next) as Instruction;
      block.instructions.push(last);
      next = nextAddress(last);
    }
    block.taken = edge(block, takenAddress(last));
    block.next = edge(block, next);
  }
  return blocks;
}
