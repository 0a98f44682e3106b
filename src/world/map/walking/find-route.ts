import { commandFor, oppositeOf } from "../directions.js";
import type { GameMap } from "../game-map.js";
import type { MapExit } from "../map-room.js";

export interface RouteStep {
  command: string;
  /** The room that the command should lead to. */
  to: number;
}

interface Way extends RouteStep {
  cost: number;
}

/** Walking is the surest way. Other commands often work once only, and a blocked exit is a last resort. */
const costOf = (exit: MapExit) =>
  (exit.direction ? 1 : 12) + (exit.varies ? 30 : 0) + (exit.blocked === null ? 0 : 500);
const GUESS_COST = 8;

/** The exits taken from each room, and the untried way back along each passage into it. */
function waysOf(map: GameMap): Map<number, Way[]> {
  const ways = new Map(map.rooms.map(({ id }): [number, Way[]] => [id, []]));
  for (const { id, exits } of map.rooms) {
    for (const exit of exits) {
      ways.get(id)?.push({ command: exit.command, to: exit.to, cost: costOf(exit) });
      const back = exit.direction && oppositeOf(exit.direction);
      if (back && map.untried(exit.to).includes(back)) {
        ways.get(exit.to)?.push({ command: commandFor(back), to: id, cost: GUESS_COST + costOf(exit) });
      }
    }
  }
  return ways;
}

/** The surest short way between two rooms, or null where none is known. */
export function findRoute(map: GameMap, fromId: number, toId: number): RouteStep[] | null {
  const ways = waysOf(map);
  const reached = new Map<number, { cost: number; from: number; command: string }>();
  const frontier = new Map([[fromId, 0]]);
  while (frontier.size > 0) {
    const [id, cost] = [...frontier].reduce((best, entry) => (entry[1] < best[1] ? entry : best));
    if (id === toId) break;
    frontier.delete(id);
    for (const { command, to, cost: extra } of ways.get(id) ?? []) {
      if (to === fromId || cost + extra >= (reached.get(to)?.cost ?? Infinity)) continue;
      reached.set(to, { cost: cost + extra, from: id, command });
      frontier.set(to, cost + extra);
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
