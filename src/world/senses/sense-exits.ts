import type { Game } from "../../game/index.js";
import { changesPosture, withoutGuess } from "../dialects/stock-wording.js";
import { directions } from "../inspect.js";
import { gist } from "../map/gist.js";
import { previewer } from "./preview.js";

export interface SensedExit {
  readonly command: string;
  /** What the game says instead of letting the player go; `null` where the direction leads somewhere. */
  readonly refusal: string | null;
  /** The number of the room that it leads to, where that is known. */
  readonly to: number | null;
}

/** What each of the game's directions does now. One that kills only leads somewhere: this is no warning. */
export function senseExits(game: Game): SensedExit[] {
  const preview = previewer(game);
  const here = game.location;
  // While the story moves the player by itself, every direction would seem to lead there.
  if (!preview || !here || preview("inventory")?.roomId !== here.id) return [];
  return directions(game).flatMap((command): SensedExit[] => {
    const result = preview(command);
    if (!result) return [];
    const [opening] = withoutGuess(result.text).split("\n", 1);
    if (result.roomId === here.id && !result.done && changesPosture(opening)) return [];
    if (result.done || (result.roomId === here.id && opening.trim() === here.name))
      return [{ command, refusal: null, to: null }];
    return result.roomId === here.id
      ? [{ command, refusal: gist(opening), to: null }]
      : [{ command, refusal: null, to: result.roomId }];
  });
}
