import type { Game, Turn } from "../../game/index.js";
import { EmulatorHaltedError } from "../../zmachine/index.js";
import { type Clause, clausesOf } from "./clauses.js";
import type { GameMap, MapStep } from "./game-map.js";

/** No story reads more. */
const LONGEST_LINE = 256;

type Outcome = Omit<MapStep, "from" | "command"> & { text: string };

function outcomeOf(game: Game): Outcome {
  const { text, done, won } = game.turn;
  return { to: game.location, text, done, won, asking: !game.atMainPrompt };
}

/** How much of a line's reply the reply to its first part accounts for, or -1. A last line may be the game's prompt. */
function sharedLength(part: string, whole: string): number {
  const shared = [part, part.replace(/\n+.*$/, "")].find((text) => text !== "" && whole.startsWith(text));
  return shared?.length ?? -1;
}

/**
 * A game plays a line of several commands at once. So each beginning of the line is played on a copy: where its reply
 * begins the whole line's reply, the game ended a command there too.
 */
function stepsOf(line: string, clauses: Clause[], before: Game, whole: Outcome): MapStep[] {
  const snapshot = before.snapshot();
  const steps: MapStep[] = [];
  let [from, first, read] = [before.location, 0, 0];
  const add = (outcome: Outcome, end: number) => {
    const command = line.slice(clauses[first].start, end);
    steps.push({ ...outcome, from, command, text: outcome.text.slice(read).replace(/^[\s>]+/, "") });
  };
  for (const [place, { end }] of clauses.slice(0, -1).entries()) {
    before.restore(snapshot);
    try {
      before.step(line.slice(0, end));
    } catch (error) {
      if (error instanceof EmulatorHaltedError) continue;
      throw error;
    }
    const outcome = outcomeOf(before);
    const shared = sharedLength(outcome.text, whole.text);
    // After a pause the game may play on, so what is left of the line stays one step.
    if (shared <= read || (outcome.asking && !outcome.done)) continue;
    add(outcome, end);
    // The game dropped the rest of the line.
    if (shared === whole.text.length && outcome.to?.id === whole.to?.id) return steps;
    [from, first, read] = [outcome.to, place + 1, shared];
  }
  add(whole, line.length);
  return steps;
}

/** Plays a line and records what it shows on the map. */
export function stepAndMap(game: Game, map: GameMap, command: string): Turn {
  const from = game.location;
  const isKey = game.prompt === "key";
  const clauses = isKey || typeof command !== "string" ? [] : clausesOf(command.slice(0, LONGEST_LINE));
  const before = clauses.length > 1 ? game.fork() : null;
  const turn = game.step(command);
  const outcome = outcomeOf(game);
  const steps = before ? stepsOf(command, clauses, before, outcome) : [{ ...outcome, from, command, isKey }];
  for (const step of steps) map.record(step);
  return turn;
}
