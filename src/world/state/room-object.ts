import type { Game } from "../../game/index.js";

/** The room's object, or 0. Where rooms are known by a number or a title, whatever holds the player stands for it. */
export function roomObject(game: Game): number {
  const { roomId, story } = game;
  if (roomId === null || roomId <= story.objectCount) return roomId ?? 0;
  return game.player === null ? 0 : game.machine.objects.parent(game.player);
}
