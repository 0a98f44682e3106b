import type { Direction } from "../directions.js";
import type { GameMap } from "../game-map.js";
import type { MapRoom } from "../map-room.js";
import { Axis, type Spacing } from "./axis.js";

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

/** An exit, between rooms that are numbered by their place in a list. */
interface Link {
  from: number;
  to: number;
  offset: Offset;
  isCompass: boolean;
}

const reversed = ({ from, to, offset: [x, y], isCompass }: Link): Link => ({
  from: to,
  to: from,
  offset: [-x, -y],
  isCompass,
});

function linksOf(rooms: MapRoom[]): Link[] {
  const places = new Map(rooms.map(({ id }, place) => [id, place]));
  return rooms.flatMap(({ exits }, from) =>
    exits.flatMap(({ direction, to: id }) => {
      const [to, bearing] = [places.get(id) ?? from, direction && COMPASS[direction]];
      const offset = bearing ?? (direction && OTHER[direction]) ?? [1, 1];
      return to === from ? [] : [{ from, to, offset, isCompass: !!bearing }];
    }),
  );
}

/** For each part of the map, its first room, and a link to each of the others. Bearings are followed first. */
function treesOf(count: number, links: Link[]): { root: number; branches: Link[] }[] {
  const leaving = Array.from({ length: count }, (): Link[] => []);
  for (const link of [...links, ...links.map(reversed)]) leaving[link.from].push(link);
  const reached = new Set<number>();
  return leaving.flatMap((_, root) => {
    if (reached.has(root)) return [];
    const branches: Link[] = [];
    const pending: [bearings: Link[], others: Link[]] = [[], []];
    const reach = (room: number) => {
      reached.add(room);
      for (const link of leaving[room]) pending[link.isCompass ? 0 : 1].push(link);
    };
    const next = () => pending[0].shift() ?? pending[1].shift();
    reach(root);
    for (let link = next(); link; link = next()) {
      if (reached.has(link.to)) continue;
      branches.push(link);
      reach(link.to);
    }
    return [{ root, branches }];
  });
}

/** Passages that have been walked both ways come first, and those whose way back leads elsewhere last. */
function byTrust(links: Link[]): Link[] {
  const exitOf = ({ from, offset }: Link) => `${from} ${offset}`;
  const ends = new Map(links.map((link) => [exitOf(link), link.to]));
  const doubt = (link: Link) => {
    const back = ends.get(exitOf(reversed(link)));
    return back === undefined ? 1 : back === link.from ? 0 : 2;
  };
  return links.toSorted((a, b) => doubt(a) - doubt(b));
}

const beyond = (from: number, to: number, step: number): Spacing =>
  step > 0 ? { from, to, gap: 1 } : { from: to, to: from, gap: 1 };

/** Keeps each link on the right side of its room, and then, where that allows, straight. */
function holdBearings(axis: Axis, index: number, links: Link[]): Spacing[] {
  const orders = links.flatMap(({ from, to, offset }) =>
    offset[index] ? [beyond(from, to, offset[index])] : [],
  );
  const held = orders.filter((spacing) => axis.accept(spacing));
  for (const { from, to, offset } of links)
    if (offset[index] === 0) axis.accept({ from, to, gap: 0 }, { from: to, to: from, gap: 0 });
  return held;
}

/** Moves the earlier of two rooms in one cell onward, so that the later stays by the room that it was reached from. */
function separate(axes: Axis[], earlier: number, { to: later, offset }: Link): void {
  const order = offset[0] === 0 ? [1, 0] : [0, 1];
  const part = (index: number) =>
    [offset[index] || 1, -offset[index] || -1].some((step) =>
      axes[index].accept(beyond(later, earlier, step)),
    );
  if (order.some(part)) return;
  // Straight passages tie the two to one row and one column, so the later room's have to bend.
  axes[0].release(({ from, to, gap }) => gap === 0 && (from === later || to === later));
  part(0);
}

/** Shortens passages, and parts the rooms that then share a cell, until none do. */
function pack(axes: Axis[], orders: Spacing[][], trees: ReturnType<typeof treesOf>): void {
  const cellOf = (room: number) => `${axes[0].positions[room]} ${axes[1].positions[room]}`;
  for (let isCrowded = true; isCrowded; ) {
    for (const [index, axis] of axes.entries()) {
      for (const { from, to } of orders[index]) axis.accept({ from: to, to: from, gap: -1 });
      axis.release(({ gap }) => gap < 0);
    }
    isCrowded = false;
    for (const { root, branches } of trees) {
      const occupants = new Map([[cellOf(root), root]]);
      for (const link of branches) {
        const earlier = occupants.get(cellOf(link.to));
        if (earlier !== undefined && cellOf(earlier) === cellOf(link.to)) {
          separate(axes, earlier, link);
          isCrowded = true;
        }
        occupants.set(cellOf(link.to), link.to);
      }
    }
  }
}

/**
 * Puts each room on its own cell of a grid on which x grows eastward and y southward. A passage is drawn against its
 * bearing only where bearings go round in a circle.
 */
export function layoutMap(map: GameMap): PlacedRoom[] {
  const { rooms } = map;
  const links = linksOf(rooms);
  const trees = treesOf(rooms.length, links);
  const branches = trees.flatMap((tree) => tree.branches);
  const axes = [0, 1].map((index) => {
    const positions = rooms.map(() => 0);
    for (const { from, to, offset } of branches) positions[to] = positions[from] + offset[index];
    return new Axis(positions);
  });
  const drawn = [
    ...byTrust(links.filter(({ isCompass }) => isCompass)),
    ...branches.filter(({ isCompass }) => !isCompass),
  ];
  pack(
    axes,
    axes.map((axis, index) => holdBearings(axis, index, drawn)),
    trees,
  );

  // Parts that no passage joins lie side by side.
  const [xs, ys] = axes.map(({ positions }) => positions);
  const placed = new Array<PlacedRoom>(rooms.length);
  let westEdge: number | undefined;
  for (const { root, branches } of trees) {
    const members = [root, ...branches.map(({ to }) => to)];
    const across = members.map((room) => xs[room]);
    const shift = westEdge === undefined ? -xs[root] : westEdge - Math.min(...across);
    for (const room of members)
      placed[room] = { id: rooms[room].id, x: xs[room] + shift, y: ys[room] - ys[root] };
    westEdge = Math.max(...across) + shift + 2;
  }
  return placed;
}
