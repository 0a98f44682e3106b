import type { BlockCode } from "./block-writer.js";
import type { Block } from "./flow-graph.js";
import type { Region } from "./structure.js";

export const SPEND_FUEL = "if (--budget.fuel < 0) budget.refill();";

/** A run of regions being written: the routine's, or a loop's body. */
interface Scope {
  outer?: Scope;
  loop?: Region;
  regions: Region[];
  positions: Map<Block, number>;
  /** The region being written. */
  position: number;
  /** For each region that is jumped to, the first region that jumps there. */
  firstJump: number[];
}

/** The last stage: a forward edge leaves a labelled block that ends at its target; a backward one continues a loop. */
export function emit(regions: Region[], code: BlockCode[], outer?: Scope, loop?: Region): string {
  const positions = new Map<Block, number>();
  regions.forEach(({ entries }, position) => {
    for (const entry of entries) positions.set(entry, position);
  });
  const scope: Scope = { outer, loop, regions, positions, position: 0, firstJump: [] };

  const dispatch = (loop?.entries ?? [])
    .filter((entry) => positions.get(entry) !== 0)
    .map((entry) => `if (entry === ${entry.id}) ${forward(scope, entry, false)}\n`);
  const parts = regions.map((region, position) => {
    scope.position = position;
    const first = region.entries[0];
    if (!region.body) return emitBlock(first, code[first.id], scope);
    return `loop${first.id}: for (;;) {\n${SPEND_FUEL}\n${emit(region.body, code, scope, region)}}\n`;
  });
  parts[0] = dispatch.join("") + parts[0];

  // Labelled blocks must nest, so one that would cut across another starts where that one starts.
  const open: { start: number; end: number }[] = [];
  scope.firstJump.forEach((first, end) => {
    let start = first;
    for (let inner = open.at(-1); inner && inner.end > start; inner = open.at(-1)) {
      start = Math.min(start, inner.start);
      open.pop();
    }
    open.push({ start, end });
    parts[start] = `${label(regions[end])}: {\n${parts[start]}`;
    parts[end - 1] += "}\n";
  });
  return parts.join("");
}

const label = (region: Region) => `to${region.entries[0].id}`;

function emitBlock(
  { instructions, taken, next }: Block,
  { lines, condition }: BlockCode,
  scope: Scope,
): string {
  const { branch } = instructions[instructions.length - 1];
  const ifTaken = branch
    ? `if (${condition}) ${taken ? jump(scope, taken, false) : `return ${branch.to};`}\n`
    : "";
  const otherwise = next ? jump(scope, next, true) : "";
  return `${lines.length > 0 ? `${lines.join("\n")}\n` : ""}${ifTaken}${otherwise && `${otherwise}\n`}`;
}

function jump(scope: Scope, target: Block, mayFallThrough: boolean): string {
  if (scope.loop?.entries.includes(target)) {
    return enter(scope.loop, target, `continue loop${scope.loop.entries[0].id};`);
  }
  return scope.positions.has(target)
    ? forward(scope, target, mayFallThrough)
    : jump(scope.outer as Scope, target, false);
}

function forward(scope: Scope, target: Block, mayFallThrough: boolean): string {
  const position = scope.positions.get(target) as number;
  const region = scope.regions[position];
  if (mayFallThrough && position === scope.position + 1) return enter(region, target, "");
  scope.firstJump[position] ??= scope.position;
  return enter(region, target, `break ${label(region)};`);
}

function enter(region: Region, target: Block, statement: string): string {
  return region.entries.length > 1 ? `{ entry = ${target.id}; ${statement} }` : statement;
}
