import type { MapView } from "../../../src/server/api-types.js";

type Point = { x: number; y: number };

const CELL = { width: 122, height: 72 };
export const ROOM = { width: 100, height: 42 };

/** Room for the passages that curve round the outermost rooms. */
const MARGIN = 8;
const ARROW = 10;

const BEARING = /^(north|south)?(east|west)?$/;

/** The way that a passage leaves a room, or null for one such as "up" that has no bearing. */
function bearingOf(way: string): Point | null {
  const [isBearing, northward, eastward] = BEARING.exec(way) ?? [];
  if (!isBearing) return null;
  return {
    x: eastward ? (eastward === "east" ? 1 : -1) : 0,
    y: northward ? (northward === "south" ? 1 : -1) : 0,
  };
}

interface Link {
  from: Point;
  to: Point;
  /** The bearings of the exits at its two ends. */
  out: Point | null;
  back: Point | null;
  isOneWay: boolean;
}

/** A passage as a curve of four points. It leaves a room by its bearing, even where the other room lies elsewhere. */
function curveOf({ from, to, out, back }: Link) {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  // A long passage bows, or it would seem to join the rooms that it passes under.
  const isLong = Math.abs(dx) > CELL.width || Math.abs(dy) > CELL.height;
  const bow = isLong ? (0.7 * CELL.height) / Math.hypot(dx, dy) : 0;
  const handle = (end: Point, bearing: Point | null, sense: number): Point =>
    bearing && (bearing.x !== Math.sign(sense * dx) || bearing.y !== Math.sign(sense * dy))
      ? { x: end.x + bearing.x * CELL.width, y: end.y + bearing.y * CELL.height }
      : { x: end.x + (sense * dx) / 3 - dy * bow, y: end.y + (sense * dy) / 3 + dx * bow };
  return { isLong, points: [from, handle(from, out, 1), handle(to, back, -1), to] };
}

function pointOn(points: Point[], share: number): Point {
  if (points.length === 1) return points[0];
  const between = points.slice(1).map(({ x, y }, index) => ({
    x: points[index].x * (1 - share) + x * share,
    y: points[index].y * (1 - share) + y * share,
  }));
  return pointOn(between, share);
}

/** An arrowhead whose tip is where the curve enters its last room. */
function arrowOn(points: Point[]): string {
  const room = points[3];
  const isOutside = ({ x, y }: Point) =>
    Math.abs(x - room.x) > ROOM.width / 2 || Math.abs(y - room.y) > ROOM.height / 2;
  let share = 1;
  while (share > 0 && !isOutside(pointOn(points, share))) share -= 0.004;
  const [tip, tail] = [pointOn(points, share), pointOn(points, share - 0.04)];
  const heading = Math.atan2(tip.y - tail.y, tip.x - tail.x);
  const barb = (turn: number) =>
    `${tip.x - ARROW * Math.cos(heading + turn)} ${tip.y - ARROW * Math.sin(heading + turn)}`;
  return `M${tip.x} ${tip.y}L${barb(0.45)}L${barb(-0.45)}z`;
}

/** Where each room and passage goes, in pixels from the map's corner. */
export function drawMap(map: MapView) {
  const [xs, ys] = [map.map(({ x }) => x), map.map(({ y }) => y)];
  const [west, north] = [Math.min(...xs), Math.min(...ys)];
  const rooms = map.map((room) => ({
    ...room,
    ways: room.exits.map(({ way, oneWay }) => (oneWay ? `${way} (one-way)` : way)).join(", "),
    x: (room.x - west + 0.5) * CELL.width + MARGIN,
    y: (room.y - north + 0.5) * CELL.height + MARGIN,
  }));
  const byId = new Map(rooms.map((room) => [room.id, room]));

  // One line joins two rooms. It is a plain one if any way between them has a compass bearing.
  const links = new Map<string, Link>();
  for (const from of rooms) {
    for (const { to: id, way, oneWay } of from.exits) {
      const to = byId.get(id);
      if (!to || to === from) continue;
      const pair = [from.id, id].sort().join();
      const link = links.get(pair) ?? { from, to, out: null, back: null, isOneWay: false };
      link[link.from === from ? "out" : "back"] ??= bearingOf(way);
      link.isOneWay ||= oneWay;
      links.set(pair, link);
    }
  }
  // The lines of a kind share one path, however many there are.
  const passages = new Map<string, string>();
  const draw = (kind: string, path: string) => passages.set(kind, (passages.get(kind) ?? "") + path);
  for (const link of links.values()) {
    const { isLong, points } = curveOf(link);
    const [start, ...rest] = points.map(({ x, y }) => `${x} ${y}`);
    draw(
      `${link.out || link.back ? "bearing" : "other"} ${isLong ? "long" : "short"}`,
      `M${start}C${rest.join(" ")}`,
    );
    if (link.isOneWay) draw("one-way", arrowOn(points));
  }
  const width = (Math.max(...xs) - west + 1) * CELL.width + 2 * MARGIN;
  return { rooms, passages, width, height: (Math.max(...ys) - north + 1) * CELL.height + 2 * MARGIN };
}
