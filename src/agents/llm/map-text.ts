import { DIRECTIONS, describeRoom, type GameMap } from "../../world/map/index.js";
import { clip, newestThatFit } from "./fit.js";

const INITIALS = new Map(
  DIRECTIONS.map((direction) => [direction, direction.replace(/orth|outh|ast|est|p|own/g, "")]),
);

/** A room with its known exits, and the directions that are left to try. */
export function describeExits(map: GameMap, id: number, { brief = false } = {}): string {
  const untried = map.untried(id);
  const rest = brief ? untried.map((direction) => INITIALS.get(direction)).join(" ") : untried.join(", ");
  return `${describeRoom(map, id)}${rest && ` | untried: ${rest}`}`;
}

/** The map in at most `room` characters. `visited` is in order of last visit, and the oldest go first. */
export function mapText(map: GameMap, visited: readonly number[], here: number | null, room: number): string {
  const current = here === null ? [] : [clip(`Here: ${describeExits(map, here)}`, room)];
  const others = visited.filter((id) => id !== here);
  const left = room - current.join("").length;
  return [...newestThatFit(others, left, (id) => describeExits(map, id, { brief: true })), ...current].join(
    "\n",
  );
}
