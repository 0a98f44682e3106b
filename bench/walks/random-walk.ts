import type { Game } from "../../src/game/index.js";
import { commandFor, DIRECTIONS, GameMap, stepAndMap } from "../../src/world/map/index.js";

const ROOMS = 8;
const MOST_TRIES = 400;

/** Wanders until eight rooms have been seen, by moves that lead somewhere and do not end the game. Null if they are not. */
export function randomWalk(game: Game, seed: number): GameMap | null {
  const map = new GameMap();
  map.visit(game.location);
  let random = seed;
  for (let tries = 0; tries < MOST_TRIES && map.rooms.length < ROOMS; tries++) {
    random = (random * 48_271) % 0x7fffffff;
    const command = commandFor(DIRECTIONS[(random >> 8) % DIRECTIONS.length]);
    const trial = game.fork();
    if (!trial.step(command).done && trial.atMainPrompt && trial.roomId !== game.roomId)
      stepAndMap(game, map, command);
  }
  return map.rooms.length >= ROOMS ? map : null;
}
