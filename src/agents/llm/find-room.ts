import { findRoute, type GameMap, roomLabel } from "../../world/map/index.js";
import { firstClause } from "./clean-command.js";
import { clip } from "./fit.js";

const LONGEST_LIST = 600;

/** The room that a name means, or a sentence that says why there is none to walk to. */
export function findRoom(map: GameMap, here: number | null, name: string): number | string {
  if (here === null) return "The current room is unknown, so no route can start here.";
  const list = (rooms: { id: number }[]) =>
    clip(rooms.map(({ id }) => roomLabel(map, id)).join(", "), LONGEST_LIST);
  const matches = [name, firstClause(name).replace(/^\s*(to )?(the )?/i, "")].map((wording) =>
    map.find(wording),
  );
  const rooms = matches.find((found) => found.length > 0);
  if (!rooms) return `No visited room has that name. The rooms are: ${list(map.rooms)}.`;
  if (rooms.length > 1) return `That name fits several rooms: ${list(rooms)}.`;
  const [{ id }] = rooms;
  if (id === here) return `You are already at ${roomLabel(map, id)}.`;
  return findRoute(map, here, id) ? id : `No way to ${roomLabel(map, id)} is known from here.`;
}
