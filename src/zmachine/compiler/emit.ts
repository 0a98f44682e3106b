import { checkFuel } from "../instructions/work.js";
import {
  br,
  brIf,
  type Code,
  end,
  eq,
  Label,
  openBlock,
  openLoop,
  set,
  type Value,
  when,
} from "../wasm/code.js";
import type { Block } from "./flow/flow-graph.js";
import type { Region } from "./flow/structure.js";
import type { BlockCode } from "./translation/block-writer.js";
import type { EvaluationStack } from "./translation/evaluation-stack.js";
import { FUEL_LEFT } from "./translation/locals.js";

interface Written {
  /** By block id. */
  code: BlockCode[];
  stack: EvaluationStack;
}

/** A run of regions being written: the routine's, or a loop's body. */
interface Scope {
  written: Written;
  loop?: { entries: Block[]; label: Label; outer: Scope };
  regions: Region[];
  positions: Map<Block, number>;
  /** The region being written. */
  position: number;
  /** For each region that is jumped to, the block that ends there and the first region that jumps there. */
  jumps: { label: Label; first: number }[];
}

/** How to reach a block. With no label, control falls into it. A loop with several entries is told which. */
interface Jump {
  label?: Label;
  entry?: Code;
}

/** The last stage: a forward edge leaves a `block` that ends at its target; a backward one continues a `loop`. */
export function emit(regions: Region[], written: Written, loop?: Scope["loop"]): Code {
  const { locals } = written.stack;
  const positions = new Map<Block, number>();
  regions.forEach(({ entries }, position) => {
    for (const entry of entries) positions.set(entry, position);
  });
  const scope: Scope = { written, loop, regions, positions, position: 0, jumps: [] };

  const dispatch = (loop?.entries ?? [])
    .filter((entry) => positions.get(entry) !== 0)
    .map((entry) => takeIf(eq(locals.named("entry"), entry.id), forward(scope, entry, false)));
  const parts = regions.map((region, position): Code => {
    scope.position = position;
    const { entries, body } = region;
    if (!body) return emitBlock(entries[0], scope);
    const label = new Label();
    return [
      openLoop(label),
      checkFuel(FUEL_LEFT),
      emit(body, written, { entries, label, outer: scope }),
      end,
    ];
  });
  parts[0] = [dispatch, parts[0]];

  // Blocks must nest, so one that would cut across another starts where that one starts.
  const open: { start: number; end: number }[] = [];
  const opening: Code[][] = regions.map(() => []);
  scope.jumps.forEach(({ label, first }, target) => {
    let start = first;
    for (let inner = open.at(-1); inner && inner.end > start; inner = open.at(-1)) {
      start = Math.min(start, inner.start);
      open.pop();
    }
    open.push({ start, end: target });
    opening[start].push(openBlock(label));
  });
  return parts.map((part, position) => [scope.jumps[position] ? end : [], opening[position].reverse(), part]);
}

function emitBlock({ id, taken, next }: Block, scope: Scope): Code {
  const { code, condition, whenTaken } = scope.written.code[id];
  const parts: Code[] = [code];
  if (whenTaken) parts.push(when(condition, [whenTaken, taken ? take(jump(scope, taken, false)) : []]));
  else if (taken) parts.push(takeIf(condition, jump(scope, taken, false)));
  if (next) parts.push(take(jump(scope, next, true)));
  return parts;
}

const take = ({ label, entry = [] }: Jump): Code => [entry, label ? br(label) : []];
const takeIf = (condition: Value, jump: Jump): Code =>
  jump.label && !jump.entry ? brIf(jump.label, condition) : when(condition, take(jump));

function jump(scope: Scope, target: Block, mayFallThrough: boolean): Jump {
  const { loop } = scope;
  if (loop?.entries.includes(target)) return enter(scope, loop.entries, target, loop.label);
  return loop && !scope.positions.has(target)
    ? jump(loop.outer, target, false)
    : forward(scope, target, mayFallThrough);
}

function forward(scope: Scope, target: Block, mayFallThrough: boolean): Jump {
  const position = scope.positions.get(target) as number;
  const { entries } = scope.regions[position];
  if (mayFallThrough && position === scope.position + 1) return enter(scope, entries, target);
  scope.jumps[position] ??= { label: new Label(), first: scope.position };
  return enter(scope, entries, target, scope.jumps[position].label);
}

function enter({ written }: Scope, entries: Block[], target: Block, label?: Label): Jump {
  return {
    label,
    entry: entries.length > 1 ? set(written.stack.locals.named("entry"), target.id) : undefined,
  };
}
