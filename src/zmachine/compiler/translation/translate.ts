import { MAX_SLOTS } from "../../core/layout.js";
import { Label } from "../../wasm/code.js";
import type { Analysed } from "../flow/analyse.js";
import type { Block } from "../flow/flow-graph.js";
import type { Setting } from "../setting.js";
import { traceIdleTurn } from "../shortcuts/idle-turn.js";
import { skipIdleTurns } from "../shortcuts/skip-idle-turns.js";
import { type BlockCode, BlockWriter, type Inline, type RoutineContext } from "./block-writer.js";
import { EvaluationStack } from "./evaluation-stack.js";
import { type Inlined, Locals } from "./locals.js";

export interface Translated {
  routine: RoutineContext;
  /** By block id. */
  code: BlockCode[];
}

/** A frame with more words than this on its stack resumes with them in memory. */
export const MAX_RESUMED_SLOTS = 8;

/** Turns each block into code, with the evaluation stack in locals wherever that is possible. */
export function translate(
  analysed: Analysed,
  setting: Setting,
  inline: Inline,
  inlined?: Inlined,
): Translated {
  const { blocks, entry, resumedDepth } = analysed;
  const spills = !fitsInLocals(blocks, resumedDepth ?? 0);
  const locals = new Locals(analysed.locals.length, inlined);
  const stack = new EvaluationStack(locals, spills, spills ? 0 : (resumedDepth ?? 0));
  const routine = { setting, inline, entry, stack, unwind: new Label(), calls: false, unwinds: false };
  const depths = [stack.depth];
  const code = blocks.map((block) => {
    const { id, instructions, successors } = block;
    stack.depth = depths[id];
    const writer = new BlockWriter(routine);
    const idleTurn = isHotLoop(block, setting) && traceIdleTurn(block, locals.count, setting);
    if (idleTurn) writer.add(skipIdleTurns(idleTurn, writer));
    const written = writer.translate(instructions);
    if (spills && successors.some(({ predecessors }) => predecessors.length > 1)) {
      written.code.push(stack.spill());
      stack.depth = 0;
    }
    for (const successor of successors) depths[successor.id] = stack.depth;
    return written;
  });
  return { routine, code };
}

/** Whether a block runs often, and is gone back to. */
function isHotLoop({ instructions: [{ address }], predecessors }: Block, setting: Setting): boolean {
  return (
    setting.isVeryHot(address) &&
    predecessors.some(({ instructions }) => instructions.some(({ next }) => next > address))
  );
}

/** Whether all paths reach each block with one depth. Infocom's compiler leaves unwanted results on the stack. */
function fitsInLocals(blocks: Block[], initialDepth: number): boolean {
  if (initialDepth > MAX_RESUMED_SLOTS) return false;
  const depths = [initialDepth];
  for (const { id, instructions, successors } of blocks) {
    let depth = depths[id];
    for (const { opcode, operands, store } of instructions) {
      let popped = opcode.pops ? 1 : 0;
      for (const { kind, value } of operands) if (value === 0 && kind === "variable") popped++;
      depth = Math.max(0, depth - popped) + (store === 0 || opcode.pushes ? 1 : 0);
      if (depth > MAX_SLOTS) return false;
    }
    for (const successor of successors) {
      depths[successor.id] ??= depth;
      if (depths[successor.id] !== depth) return false;
    }
  }
  return true;
}
