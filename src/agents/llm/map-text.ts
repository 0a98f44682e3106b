import { describeMap, type GameMap } from "../../world/map/index.js";
import { clip, newestThatFit } from "./fit.js";

const initials = (direction: string) =>
  direction.replace(/(n)orth|(s)outh|(e)ast|(w)est|^(u)p|^(d)own/g, "$1$2$3$4$5$6");

/** Gives the function that describes a room by its known exits and the directions that are left to try. */
export function exitDescriber(map: GameMap) {
  const lines = describeMap(map).split("\n");
  const known = new Map(map.rooms.map(({ id }, index) => [id, lines[index]]));
  return (id: number, { brief = false } = {}) => {
    const untried = map.untried(id);
    const rest = brief ? untried.map(initials).join(" ") : untried.join(", ");
    return `${known.get(id)}${rest && ` | untried: ${rest}`}`;
  };
}

/** The map in at most `room` characters. `visited` is in order of last visit, and the oldest go first. */
export function mapText(map: GameMap, visited: readonly number[], here: number | null, room: number): string {
  const describe = exitDescriber(map);
  const current = here === null ? [] : [clip(`Here: ${describe(here)}`, room)];
  const others = visited.filter((id) => id !== here);
  const left = room - current.join("").length;
  return [...newestThatFit(others, left, (id) => describe(id, { brief: true })), ...current].join("\n");
}
