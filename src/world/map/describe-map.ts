import type { GameMap } from "./game-map.js";
import type { MapExit, MapRoom } from "./map-room.js";

/** A room's name, with its number where the name alone would not do. `map.find` reads both forms. */
export function roomLabel(map: GameMap, id: number): string {
  const name = map.room(id)?.name ?? "";
  const isUnique = name !== "" && !map.rooms.some((other) => other.id !== id && other.name === name);
  return isUnique ? name : `${name || "Room"} #${id}`;
}

/** The map as compact text: a line a room, and what is left to try in the current one. */
export function describeMap(map: GameMap, hereId?: number | null): string {
  const labels = new Map(map.rooms.map(({ id }) => [id, roomLabel(map, id)]));
  const describeExit = (room: MapRoom, exit: MapExit) => {
    const notes = [
      map.isOneWay(room.id, exit) && "one-way",
      exit.varies && "varies",
      exit.blocked !== null && "blocked last time",
    ].filter(Boolean);
    const way = exit.direction ?? `"${exit.command}"`;
    return `${way} to ${labels.get(exit.to)}${notes.length > 0 ? ` (${notes.join(", ")})` : ""}`;
  };

  const lines = map.rooms.flatMap((room) => {
    const ways = [
      ...room.exits.map((exit) => describeExit(room, exit)),
      ...room.failed.filter(({ fatal }) => fatal).map(({ direction }) => `${direction} ends the game`),
    ];
    const exits = ways.join("; ") || "no exits known";
    if (room.id !== hereId) return [`${labels.get(room.id)}: ${exits}`];
    const failed = room.failed.filter(({ fatal }) => !fatal).map(({ direction }) => direction);
    const untried = map.untried(room.id);
    return [
      `${labels.get(room.id)} (you are here): ${exits}`,
      ...(failed.length > 0 ? [`  failed: ${failed.join(", ")}`] : []),
      ...(untried.length > 0 ? [`  untried: ${untried.join(", ")}`] : []),
    ];
  });
  return lines.join("\n") || "No room is on the map yet.";
}
