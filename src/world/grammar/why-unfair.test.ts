import { expect, it } from "vitest";
import { openGame } from "../../game/index.js";
import { whyUnfair } from "./why-unfair.js";

it("passes one move in the game's world, and nothing else", async () => {
  const game = await openGame("lamplighter", { seed: 1 });
  for (const line of ["north", "take lanthorn and key", "keeper, open the door", "dial 3.5"])
    expect(whyUnfair(game, line), line).toBeNull();
  for (const line of ["north. south", "north, south", "take key then east", "north\nundo"])
    expect(whyUnfair(game, line), line).toMatch(/several commands/);
  for (const line of ["undo", "RESTORE", "restart", "#random 1"])
    expect(whyUnfair(game, line), line).toMatch(/about the program/);
});
