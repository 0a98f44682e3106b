import type { Game } from "../../src/game/index.js";
import type { GameMap } from "../../src/world/map/index.js";

const MOVES = "n s e w ne nw se sw u d in out z".split(" ");
const MOST_MOVES = 24;

/**
 * The rooms that some way through the map's rooms reaches alive, each with that way. It knows none of the map's
 * passages: it tries every direction, and waiting, from one state of each room at each count of moves.
 */
export function reachableRooms(game: Game, map: GameMap): Map<number, string[]> {
  const ways = new Map<number, string[]>([[game.roomId ?? 0, []]]);
  let states = [{ snapshot: game.snapshot(), way: [] as string[] }];
  for (let moves = 0; moves < MOST_MOVES && ways.size < map.rooms.length; moves++) {
    const next = new Map<number, (typeof states)[number]>();
    for (const { snapshot, way } of states) {
      for (const move of MOVES) {
        game.restore(snapshot);
        const { done } = game.step(move);
        const room = game.roomId ?? 0;
        if (done || !map.room(room)) continue;
        if (!ways.has(room)) ways.set(room, [...way, move]);
        if (!next.has(room)) next.set(room, { snapshot: game.snapshot(), way: [...way, move] });
      }
    }
    states = [...next.values()];
  }
  return ways;
}
