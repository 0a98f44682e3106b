import type { Direction } from "./directions.js";
import type { GameMap } from "./game-map.js";

export interface PlacedRoom {
  id: number;
  x: number;
  y: number;
}

type Offset = readonly [x: number, y: number];

const COMPASS: Partial<Record<Direction, Offset>> = {
  north: [0, -1],
  south: [0, 1],
  east: [1, 0],
  west: [-1, 0],
  northeast: [1, -1],
  southwest: [-1, 1],
  northwest: [-1, -1],
  southeast: [1, 1],
};
/** Ways with no bearing go on a diagonal, which few games use. */
const OTHER: Partial<Record<Direction, Offset>> = { up: [1, -1], down: [-1, 1], out: [-1, -1] };

interface Link {
  from: number;
  to: number;
  offset: Offset;
  isCompass: boolean;
}

/** Every exit, in both senses, by the room that it starts from. */
function linksOf(map: GameMap): Map<number, Link[]> {
  const links = new Map(map.rooms.map(({ id }): [number, Link[]] => [id, []]));
  for (const { id, exits } of map.rooms) {
    for (const { direction, to } of exits) {
      const bearing = direction ? COMPASS[direction] : undefined;
      const [x, y] = bearing ?? (direction && OTHER[direction]) ?? [1, 1];
      links.get(id)?.push({ from: id, to, offset: [x, y], isCompass: !!bearing });
      links.get(to)?.push({ from: to, to: id, offset: [-x, -y], isCompass: !!bearing });
    }
  }
  return links;
}

/** Puts each room on its own cell of a grid on which x grows eastward and y southward. */
export function layoutMap(map: GameMap): PlacedRoom[] {
  const links = linksOf(map);
  const placed = new Map<number, PlacedRoom>();

  const placeBeside = ({ x, y }: PlacedRoom, { to, offset: [dx, dy] }: Link) => {
    const cell = { id: to, x: x + dx, y: y + dy };
    const rooms = [...placed.values()];
    // Opening a whole new row or column keeps every bearing that is already drawn.
    if (rooms.some((room) => room.x === cell.x && room.y === cell.y)) {
      const [axis, step] = dx === 0 ? (["y", dy] as const) : (["x", dx] as const);
      for (const room of rooms) if ((room[axis] - cell[axis]) * step >= 0) room[axis] += step;
    }
    placed.set(to, cell);
  };

  for (const { id } of map.rooms) {
    if (placed.has(id)) continue;
    const eastEdge = Math.max(-2, ...[...placed.values()].map((room) => room.x));
    placed.set(id, { id, x: eastEdge + 2, y: 0 });
    const pending = [...(links.get(id) ?? [])];
    while (pending.length > 0) {
      const [link] = pending.splice(
        Math.max(
          0,
          pending.findIndex(({ isCompass }) => isCompass),
        ),
        1,
      );
      const origin = placed.get(link.from);
      if (!origin || placed.has(link.to)) continue;
      placeBeside(origin, link);
      pending.push(...(links.get(link.to) ?? []));
    }
  }
  return [...placed.values()];
}
