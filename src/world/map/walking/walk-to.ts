import type { Game } from "../../../game/index.js";
import { roomLabel } from "../describe-map.js";
import type { GameMap } from "../game-map.js";
import { stepAndMap } from "../step-and-map.js";
import { type GoToOptions, type GoToResult, goTo, obstacleTo, type WalkedStep } from "./go-to.js";
import { stopped } from "./journey.js";
import { rehearse } from "./rehearse.js";

/** Why there is no way, as far as a player could find out without harm. */
function noWay(game: Game, map: GameMap, roomId: number) {
  const { reason, message } = goTo(game.fork(), map.clone(), roomId);
  const none = `No way to ${roomLabel(map, roomId)} is open through the rooms that you have seen.`;
  if (!game.atMainPrompt) return stopped("interrupted", "The game is waiting for an answer.");
  return stopped("no-route", reason === "blocked" ? `${none} ${message}` : none);
}

/**
 * Walks a person to a room on the map. The way is first rehearsed on a copy of the game, so no move is made unless
 * it arrives. That is knowledge which play has not shown, so an agent that is measured uses `goTo`.
 */
export function walkTo(game: Game, map: GameMap, roomId: number, { onStep }: GoToOptions = {}): GoToResult {
  const steps: WalkedStep[] = [];
  const obstacle = obstacleTo(game);
  if (obstacle) return { ...obstacle, steps };
  map.visit(game.location);
  if (game.roomId === roomId)
    return { ...stopped("arrived", `Already at ${roomLabel(map, roomId)}.`), steps };
  const way = map.room(roomId) ? rehearse(game.fork(), map, roomId) : null;
  if (!way) return { ...noWay(game, map, roomId), steps };
  for (const command of way) {
    const step = { command, turn: stepAndMap(game, map, command) };
    steps.push(step);
    onStep?.(step);
  }
  return { ...stopped("arrived", `Arrived at ${roomLabel(map, roomId)}.`), steps };
}
