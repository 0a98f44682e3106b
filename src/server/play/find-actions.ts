import { openGame } from "../../game/index.js";
import { validActions } from "../../world/index.js";

export interface ActionSearch {
  readonly place: string;
  readonly snapshot: Uint8Array;
}

/** Runs on a worker thread. */
export default async function findActions({ place, snapshot }: ActionSearch): Promise<string[]> {
  const game = await openGame(place);
  game.restore(snapshot);
  return validActions(game);
}
