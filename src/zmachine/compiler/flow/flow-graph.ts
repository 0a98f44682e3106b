import { Fault } from "../../errors.js";
import type { Instruction } from "../../instructions/instruction.js";

/** Instructions that always run together. */
export interface Block {
  id: number;
  instructions: Instruction[];
  /** Where the last instruction's branch goes, unless it returns. */
  taken?: Block;
  /** Where control goes otherwise. */
  next?: Block;
  successors: Block[];
  predecessors: Block[];
}

export const MAX_INSTRUCTIONS = 20_000;

const newBlock = (id: number, first: Instruction): Block => ({
  id,
  instructions: [first],
  taken: undefined,
  next: undefined,
  successors: [],
  predecessors: [],
});

const takenAddress = ({ branch }: Instruction) =>
  branch && branch.to !== 0 && branch.to !== 1 ? branch.to : undefined;
const nextAddress = ({ opcode, target, next }: Instruction) => (opcode.ends ? target : next);

/** The second stage: all the code that `first` can reach, as blocks. The entry comes first. */
export function buildFlowGraph(first: Instruction, decode: (address: number) => Instruction): Block[] {
  const found = new Map<number, Instruction>();
  const joins = new Set<number>();
  const pending = [first];
  const reach = (address: number | undefined) => {
    if (address === undefined) return;
    if (found.has(address)) joins.add(address);
    else if (found.size === MAX_INSTRUCTIONS) throw new Fault(`the routine at ${first.address} has no end`);
    else {
      const decoded = decode(address);
      found.set(address, decoded);
      pending.push(decoded);
    }
  };
  for (let instruction = pending.pop(); instruction; instruction = pending.pop()) {
    reach(takenAddress(instruction));
    reach(nextAddress(instruction));
  }

  const blocks: Block[] = [newBlock(0, first)];
  const starts = new Map<number, Block>();
  const edge = (from: Block, address: number | undefined): Block | undefined => {
    if (address === undefined) return undefined;
    let block = starts.get(address);
    if (!block) {
      block = newBlock(blocks.length, found.get(address) as Instruction);
      starts.set(address, block);
      blocks.push(block);
    }
    from.successors.push(block);
    block.predecessors.push(from);
    return block;
  };
  for (const block of blocks) {
    let last = block.instructions[0];
    let next = nextAddress(last);
    while (next !== undefined && !last.branch && !joins.has(next)) {
      last = found.get(next) as Instruction;
      block.instructions.push(last);
      next = nextAddress(last);
    }
    block.taken = edge(block, takenAddress(last));
    block.next = edge(block, next);
  }
  return blocks;
}
