import type { MapView } from "../../src/server/api-types.js";

export const CELL = { width: 128, height: 72 };
export const ROOM = { width: 100, height: 42 };

const BEARING = /^(north|south)?(east|west)?$/;

/** Where each room and passage goes, in pixels from the map's corner. */
export function drawMap(map: MapView) {
  const [xs, ys] = [map.map(({ x }) => x), map.map(({ y }) => y)];
  const [west, north] = [Math.min(...xs), Math.min(...ys)];
  const rooms = map.map((room) => ({
    ...room,
    x: (room.x - west + 0.5) * CELL.width,
    y: (room.y - north + 0.5) * CELL.height,
  }));
  const byId = new Map(rooms.map((room) => [room.id, room]));

  // Two paths hold every passage: those with a compass bearing, and the rest (up, in, "climb tree").
  const passages = { compass: "", other: "" };
  const drawn = new Set<string>();
  for (const from of rooms) {
    for (const { to: id, way } of from.exits) {
      const to = byId.get(id);
      const kind = BEARING.test(way) ? "compass" : "other";
      if (!to || to === from || drawn.has(`${kind} ${id} ${from.id}`)) continue;
      drawn.add(`${kind} ${from.id} ${id}`).add(`${kind} ${id} ${from.id}`);
      const [dx, dy] = [to.x - from.x, to.y - from.y];
      // A long passage bows, or it would seem to join the rooms that it passes under.
      const isLong = Math.abs(dx) > CELL.width || Math.abs(dy) > CELL.height;
      const bow = isLong ? CELL.height / Math.hypot(dx, dy) : 0;
      passages[kind] += `M${from.x} ${from.y}q${dx / 2 - dy * bow} ${dy / 2 + dx * bow} ${dx} ${dy}`;
    }
  }
  const width = (Math.max(...xs) - west + 1) * CELL.width;
  return { rooms, passages, width, height: (Math.max(...ys) - north + 1) * CELL.height };
}
