import { z } from "@hono/zod-openapi";
import { type GameMap, layoutMap } from "../world/map/index.js";

const passage = z.object({
  to: z.int(),
  way: z.string().describe("A direction, or another command."),
  oneWay: z.boolean().describe("The reverse direction has been tried, and no way leads straight back."),
});

export const mapSchema = z
  .array(z.object({ id: z.int(), name: z.string(), x: z.int(), y: z.int(), exits: z.array(passage) }))
  .openapi("Map", { description: "Rooms on a compass grid: x grows eastward and y southward." });

export type MapView = z.infer<typeof mapSchema>;

export const roomSchema = z.object({ id: z.int(), name: z.string() }).nullable();

export function viewMap(map: GameMap): MapView {
  return layoutMap(map).map(({ id, x, y }) => {
    const { name = "", exits = [] } = map.room(id) ?? {};
    return {
      id,
      name,
      x,
      y,
      exits: exits.map((exit) => ({
        to: exit.to,
        way: exit.direction ?? exit.command,
        oneWay: map.isOneWay(id, exit),
      })),
    };
  });
}

/** Equal for two maps that are drawn alike, so that a map is laid out and sent only when it has changed. */
export const mapOutline = (map: GameMap) =>
  map.rooms
    .map(({ id, name, exits }) => `${id} ${name} ${exits.map((exit) => [exit.to, map.isOneWay(id, exit)])}`)
    .join();
