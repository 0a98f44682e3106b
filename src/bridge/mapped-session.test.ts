import { expect, it } from "vitest";
import { openGame } from "../game/index.js";
import { GameMap, stepAndMap } from "../world/index.js";
import { MappedSession } from "./mapped-session.js";

const COMMANDS = ["east", "north", "take all", "west", "up", "south. east", "undo", "down", "g"];

it("has the map that mapping each step at once would draw, whenever it is asked", async () => {
  const game = await openGame("lamplighter", { seed: 1 });
  const session = new MappedSession(game.fork());
  const [map, start] = [new GameMap(), game.snapshot()];
  // The last stretch has more restores than the session notes.
  for (const steps of [1, 20, 2200]) {
    for (let step = 0; step < steps; step++) {
      if (step % (steps > 20 ? 2 : 7) === 1) for (const each of [game, session]) each.restore(start);
      const command = COMMANDS[step % COMMANDS.length];
      expect(session.step(command)).toEqual(stepAndMap(game, map, command));
    }
    expect(session.copy().freeze().map).toEqual(map.toJSON());
  }
  expect(map.rooms.length).toBeGreaterThan(1);
});
