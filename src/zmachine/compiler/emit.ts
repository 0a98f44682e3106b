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
  firstJump: Map<number, number>;
}

/** The last stage: a forward edge leaves a labelled block that ends at its target; a backward one continues a loop. */
export function emit(regions: Region[], code: BlockCode[], outer?: Scope, loop?: Region): string[] {
  const positions = new Map(
    regions.flatMap(({ entries }, at) => entries.map((entry) => [entry, at] as const)),
  );
  const scope: Scope = { outer, loop, regions, positions, position: 0, firstJump: new Map() };

  const dispatch = (loop?.entries ?? [])
    .filter((entry) => positions.get(entry) !== 0)
    .map((entry) => `if (entry === ${entry.id}) ${forward(scope, entry, false)}`);
  const parts = regions.map((region, position) => {
    scope.position = position;
    const [first] = region.entries;
    if (!region.body) return emitBlock(first, code[first.id], scope);
    return [`loop${first.id}: for (;;) {`, SPEND_FUEL, ...emit(region.body, code, scope, region), "}"];
  });
  parts[0].unshift(...dispatch);

  // Labelled blocks must nest, so one that would cut across another starts where that one starts.
  const open: { start: number; end: number }[] = [];
  for (const [end, first] of [...scope.firstJump].sort(([a], [b]) => a - b)) {
    let start = first;
    for (let inner = open.at(-1); inner && inner.end > start; inner = open.at(-1)) {
      start = Math.min(start, inner.start);
      open.pop();
    }
    open.push({ start, end });
    parts[start].unshift(`${label(regions[end])}: {`);
    parts[end - 1].push("}");
  }
  return parts.flat();
}

const label = (region: Region) => `to${region.entries[0].id}`;

function emitBlock(
  { instructions, taken, next }: Block,
  { lines, condition }: BlockCode,
  scope: Scope,
): string[] {
  const exits: string[] = [];
  const branch = instructions.at(-1)?.branch;
  if (branch) exits.push(`if (${condition}) ${taken ? jump(scope, taken, false) : `return ${branch.to};`}`);
  if (next) exits.push(jump(scope, next, true));
  return [...lines, ...exits.filter(Boolean)];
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
  if (!scope.firstJump.has(position)) scope.firstJump.set(position, scope.position);
  return enter(region, target, `break ${label(region)};`);
}

function enter(region: Region, target: Block, statement: string): string {
  return region.entries.length > 1 ? `{ entry = ${target.id}; ${statement} }` : statement;
}
