import type { Game } from "../game/index.js";

/** While a game waits for a key: its upper window, where menus are drawn, without the padding. */
export const menuOf = (game: Game): string | null =>
  game.prompt === "key" ? game.upperWindow.replace(/ {3,}/g, "  ").trim() : null;
