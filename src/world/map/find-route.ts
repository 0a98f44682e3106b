import type { GameMap } from "./game-map.js";
import type { MapExit } from "./map-room.js";

export interface RouteStep {
  command: string;
  /** The room that the command should lead to. */
  to: number;
}

/** Walking is the surest way. Other commands often work once only, and a blocked exit is a last resort. */
const costOf = (exit: MapExit) =>
  (exit.direction ? 1 : 12) + (exit.varies ? 30 : 0) + (exit.blocked === null ? 0 : 500);

/** The surest short way between two rooms over exits already taken, or null where none is known. */
export function findRoute(map: GameMap, fromId: number, toId: number): RouteStep[] | null {
  const reached = new Map<number, { cost: number; from: number; command: string }>();
  const frontier = new Map([[fromId, 0]]);
  while (frontier.size > 0) {
    const [id, cost] = [...frontier].reduce((best, entry) => (entry[1] < best[1] ? entry : best));
    if (id === toId) break;
    frontier.delete(id);
    for (const exit of map.room(id)?.exits ?? []) {
      const total = cost + costOf(exit);
      if (exit.to === fromId || total >= (reached.get(exit.to)?.cost ?? Infinity)) continue;
      reached.set(exit.to, { cost: total, from: id, command: exit.command });
      frontier.set(exit.to, total);
    }
  }

  const route: RouteStep[] = [];
  for (let to = toId; to !== fromId; ) {
    const way = reached.get(to);
    if (!way) return null;
    route.push({ command: way.command, to });
    to = way.from;
  }
  return route.reverse();
}
