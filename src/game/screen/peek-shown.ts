import type { Game } from "../game.js";
import type { Turn } from "../turn.js";
import { shownText } from "./shown-text.js";

/** As `game.peek`, with all that would be shown as the turn's text. */
export function peekShown(game: Game, command: string): Turn {
  const here = game.snapshot();
  try {
    return { ...game.step(command), text: shownText(game) };
  } finally {
    game.restore(here);
  }
}
