import { expect, it } from "vitest";
import { openGame } from "../../../game/index.js";
import { GameMap, goTo, stepAndMap } from "../index.js";

async function explore(...commands) {
  const game = await openGame();
  const map = new GameMap();
  for (const command of commands) stepAndMap(game, map, command);
  return { game, map, go: (name) => goTo(game, map, map.find(name)[0].id) };
}

it("walks back along passages taken one way, and learns them", async () => {
  const { game, map, go } = await explore("e", "s", "w", "w");
  const { arrived, steps } = go("cottage");
  expect([arrived, steps.map(({ command }) => command)]).toEqual([true, ["east", "east", "north", "west"]]);
  expect(game.location.name).toBe("Lamplighter's Cottage");
  expect(map.find("cave")[0].exits).toMatchObject([{ command: "east" }]);
  expect(go("cottage")).toMatchObject({ arrived: true, steps: [] });
});

it("stops where the world no longer fits the map", async () => {
  const { game, map, go } = await explore("e", "n", "n", "n");
  map.record({ from: game.location, command: "north", to: { id: 999, name: "Store" } });
  expect(go("store")).toMatchObject({ reason: "blocked", message: expect.stringContaining("oak door") });
  expect(map.room(game.roomId).exits[0].blocked).toContain("oak door");
});

it("makes no move once the game is over", async () => {
  const { go } = await explore("e", "n", "n", "w");
  expect(go("cottage")).toMatchObject({ reason: "ended", steps: [] });
});
