import type { Game, Turn } from "../../../game/index.js";
import { EmulatorHaltedError } from "../../../zmachine/index.js";
import type { GameMap } from "../game-map.js";
import { stepAndMap } from "../step-and-map.js";
import { Journey, type JourneyOutcome, stopped } from "./journey.js";

export interface WalkedStep {
  command: string;
  turn: Turn;
}

export interface GoToResult extends JourneyOutcome {
  steps: WalkedStep[];
}

export interface GoToOptions {
  onStep?: (step: WalkedStep) => void;
}

/** Why no walk can begin, if none can. */
export function obstacleTo(game: Game): JourneyOutcome | null {
  if (game.done && !game.atMainPrompt) return stopped("ended", "The game is over.");
  if (game.prompt === "key") return stopped("interrupted", "The game is waiting for a key.");
  return game.roomId === null ? stopped("no-route", "The current room is unknown.") : null;
}

/** Walks to a room by the map alone, one real move at a time, and stops at the first surprise. */
export function goTo(game: Game, map: GameMap, roomId: number, { onStep }: GoToOptions = {}): GoToResult {
  const steps: WalkedStep[] = [];
  const obstacle = obstacleTo(game);
  if (obstacle) return { ...obstacle, steps };

  map.visit(game.location);
  const journey = new Journey(map, game.roomId as number, roomId);
  try {
    for (let command = journey.next(); command !== null; command = journey.next()) {
      const turn = stepAndMap(game, map, command);
      steps.push({ command, turn });
      onStep?.({ command, turn });
      journey.observe({ room: game.location, text: turn.text, done: turn.done, asking: !game.atMainPrompt });
    }
  } catch (error) {
    if (!(error instanceof EmulatorHaltedError)) throw error;
    return { ...stopped("blocked", error.message), steps };
  }
  return { ...(journey.outcome as JourneyOutcome), steps };
}
