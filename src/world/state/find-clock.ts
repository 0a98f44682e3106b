import type { Game } from "../../game/index.js";
import { NONSENSE, tryUnread } from "./try-step.js";

/** For a game that shows no count of moves: the address of a global that each `wait` raises, and nonsense does not. */
export function findClock(game: Game): number | null {
  const { machine, story } = game;
  const start = game.snapshot();
  let addresses = Array.from({ length: 240 }, (_, global) => story.globalsAddress + 2 * global);
  for (const command of ["wait", NONSENSE, "wait", "wait"]) {
    const before = new Map(addresses.map((address) => [address, machine.word(address)]));
    tryUnread(game, command);
    addresses = addresses.filter(
      (address) => machine.word(address) - Number(command === "wait") === before.get(address),
    );
  }
  game.restore(start);
  return addresses[0] ?? null;
}

export function takesTime(game: Game, clock: number, command: string) {
  const start = game.snapshot();
  const before = game.machine.word(clock);
  tryUnread(game, command);
  const after = game.machine.word(clock);
  game.restore(start);
  return after !== before;
}
