import type { Game } from "../../game/index.js";
import { wordAt } from "../grammar/verb-table.js";
import type { Sample } from "./experiments.js";
import { tryStep } from "./try-step.js";

/**
 * For a library that clears its global for the command's object before the turn ends: where its parser still has that
 * object. `samples` are two things in sight. A list of matches would end up holding the second object of a pair.
 */
export function findObjectAddress(game: Game, [one, other]: Sample[]): number | null {
  if (!other) return null;
  const start = game.snapshot();
  let addresses = Array.from({ length: game.story.staticBase - 1 }, (_, address) => address);
  for (const [command, object] of [
    [`examine ${one.name}`, one.object],
    [`examine ${other.name}`, other.object],
    [`put ${one.name} on me`, one.object],
  ] as const) {
    tryStep(game, command);
    const memory = game.machine.borrowMemory();
    addresses = addresses.filter((address) => wordAt(memory, address) === object);
    game.restore(start);
  }
  return addresses[0] ?? null;
}
