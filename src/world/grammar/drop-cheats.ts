import type { Game } from "../../game/index.js";
import { tryUnread } from "../state/try-step.js";
import type { Template } from "./templates.js";

/** From how many places one word has to fetch things to pass for a cheat. */
const FEWEST_SOURCES = 6;

/** A tester's shortcut is a bare verb that fetches things from all over the game. Magic words move only the player. */
export function dropCheats(game: Game, templates: Template[]) {
  const start = game.snapshot();
  const { objects } = game.machine;
  const parents = Array.from({ length: objects.count + 1 }, (_, object) => objects.parent(object));
  const isCheat = ({ phrase, slots, isCommon }: Template) => {
    if (slots.length > 0 || isCommon) return false;
    const isAlive = tryUnread(game, phrase)?.done === false;
    const near = [game.player, game.roomId];
    const sources = parents.filter((parent, object) => {
      const now = objects.parent(object);
      return now !== parent && near.includes(now);
    });
    game.restore(start);
    return isAlive && new Set(sources).size >= FEWEST_SOURCES;
  };
  return templates.filter((template) => !isCheat(template));
}
