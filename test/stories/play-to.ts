import { readFileSync } from "node:fs";
import { openGame } from "../../src/game/index.js";
import { sharedPath } from "../needs.js";

/** A game of the suite, after so many steps of its walkthrough. */
export async function playTo(name: string, count: number) {
  const { file, seed, steps } = JSON.parse(
    readFileSync(sharedPath(`reference/walkthroughs/${name}.json`), "utf8"),
  );
  const game = await openGame(sharedPath(`games/${file}`), { seed });
  for (const { command } of steps.slice(0, count)) game.step(command);
  return game;
}
