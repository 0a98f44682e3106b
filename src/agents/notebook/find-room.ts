import { clip } from "../../text/clip.js";
import { findRoute, type GameMap, roomLabel } from "../../world/map/index.js";

const LONGEST_LIST = 600;
/** "to the Kitchen (for the knife)" is "Kitchen", unless a room is really called so. */
const bare = (name: string) =>
  name.replace(/\s+(?:\(|[-–—]\s|because\b|then\b|and\b).*|[.,]\s.*/i, "").replace(/^\s*(to )?(the )?/i, "");

/** The room that a name means, which may be the present one, or a sentence that says why there is none to walk to. */
export function findRoom(map: GameMap, here: number | null, name: string): number | string {
  if (here === null) return "The current room is unknown, so no route can start here.";
  const list = (rooms: { id: number }[]) =>
    clip(rooms.map(({ id }) => roomLabel(map, id)).join(", "), LONGEST_LIST);
  const rooms = [name, bare(name)].map((wording) => map.find(wording)).find((found) => found.length > 0);
  if (!rooms) return `No visited room has that name. The rooms are: ${list(map.rooms)}.`;
  if (rooms.length > 1) return `That name fits several rooms: ${list(rooms)}.`;
  const [{ id }] = rooms;
  return findRoute(map, here, id) ? id : `No way to ${roomLabel(map, id)} is known from here.`;
}
