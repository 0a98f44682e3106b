import type { MapView } from "../../src/server/api-types.js";

type Point = { x: number; y: number };

const CELL = { width: 122, height: 72 };
export const ROOM = { width: 100, height: 42 };

const BEARING = /^(north|south)?(east|west)?$/;

/** Where each room and passage goes, in pixels from the map's corner. */
export function drawMap(map: MapView) {
  const [xs, ys] = [map.map(({ x }) => x), map.map(({ y }) => y)];
  const [west, north] = [Math.min(...xs), Math.min(...ys)];
  const rooms = map.map((room) => ({
    ...room,
    ways: room.exits.map(({ way }) => way).join(", "),
    x: (room.x - west + 0.5) * CELL.width,
    y: (room.y - north + 0.5) * CELL.height,
  }));
  const byId = new Map(rooms.map((room) => [room.id, room]));

  // One line joins two rooms. It is a plain one if any way between them has a compass bearing.
  const links = new Map<string, { from: Point; to: Point; hasBearing: boolean }>();
  for (const from of rooms) {
    for (const { to: id, way } of from.exits) {
      const to = byId.get(id);
      const pair = [from.id, id].sort().join();
      if (to && to !== from && !links.get(pair)?.hasBearing)
        links.set(pair, { from, to, hasBearing: BEARING.test(way) });
    }
  }
  // The lines of a kind share one path, however many there are.
  const passages = new Map<string, string>();
  for (const { from, to, hasBearing } of links.values()) {
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    // A long passage bows, or it would seem to join the rooms that it passes under.
    const isLong = Math.abs(dx) > CELL.width || Math.abs(dy) > CELL.height;
    const bow = isLong ? CELL.height / Math.hypot(dx, dy) : 0;
    const kind = `${hasBearing ? "bearing" : "other"} ${isLong ? "long" : "short"}`;
    const line = `M${from.x} ${from.y}q${dx / 2 - dy * bow} ${dy / 2 + dx * bow} ${dx} ${dy}`;
    passages.set(kind, (passages.get(kind) ?? "") + line);
  }
  const width = (Math.max(...xs) - west + 1) * CELL.width;
  return { rooms, passages, width, height: (Math.max(...ys) - north + 1) * CELL.height };
}
