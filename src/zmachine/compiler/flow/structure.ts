import { Fault } from "../../errors.js";
import type { Block } from "./flow-graph.js";

/** Each level costs a pass over the loop's blocks. */
const MAX_LOOP_DEPTH = 100;

/** One block, or a loop. A loop has several entries only where the graph is irreducible. */
export interface Region {
  entries: Block[];
  body?: Region[];
}

/**
 * Nests the graph into loops, in an order in which every other edge points forwards.
 * Each strongly connected component is a loop; without the edges to its entries, its body is structured alike.
 */
export function structure(blocks: Block[], loopEntries: Block[] = [], depth = 0): Region[] {
  if (depth > MAX_LOOP_DEPTH) throw new Fault("its loops are nested too deeply");
  const inside = new Set(blocks);
  for (const entry of loopEntries) inside.delete(entry);
  const edges = (block: Block) => block.successors.filter((successor) => inside.has(successor));

  return components(loopEntries.length > 0 ? loopEntries : [blocks[0]], edges).map((members) => {
    if (members.length === 1 && !edges(members[0]).includes(members[0])) return { entries: members };
    const loop = new Set(members);
    const entries = members.filter((block) => block.predecessors.some((from) => !loop.has(from)));
    return { entries, body: structure(members, entries, depth + 1) };
  });
}

/** Tarjan's algorithm; the components come out in topological order. */
function components(roots: Block[], edges: (block: Block) => Block[]): Block[][] {
  const found: Block[][] = [];
  const open: Block[] = [];
  const lowest = new Map<Block, number>();
  const visit = (block: Block): number => {
    const known = lowest.get(block);
    if (known !== undefined) return known;
    const position = open.push(block) - 1;
    lowest.set(block, position);
    let low = position;
    for (const successor of edges(block)) low = Math.min(low, visit(successor));
    if (low < position) return low;
    const members = open.splice(position);
    for (const member of members) lowest.set(member, Infinity);
    found.push(members);
    return Infinity;
  };
  for (const root of roots) visit(root);
  return found.reverse();
}
