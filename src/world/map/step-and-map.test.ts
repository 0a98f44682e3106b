import { expect, it } from "vitest";
import { describeWith, sharedData, sharedPath } from "../../../test/needs.js";
import { openGame } from "../../game/index.js";
import { GameMap, stepAndMap } from "./index.js";

async function roomsAfter(name, lines) {
  const game = await openGame(name, { seed: 1 });
  const map = new GameMap();
  for (const line of lines) stepAndMap(game, map, line);
  return map.rooms;
}

it.each([
  ["e. n. n", "e, n, n"],
  ["E then go north. wait. g. s.", "e, n, s"],
  ["e. frobnicate. n", "e"],
  ["e. n. n. w. s", "e, n, n, w"],
])("maps %j as its commands, one by one", async (line, commands) => {
  expect(await roomsAfter("lamplighter", [line])).toEqual(
    await roomsAfter("lamplighter", commands.split(", ")),
  );
});

describeWith([sharedData], "a line of several commands in zork1", () => {
  const zork = sharedPath("games/zork1.z5");
  it.each([
    ["n. e. open window. w. w", "n, e, open window, w, w"],
    ["n, e then w. n", "n, e, w"],
    ["s. e. open window. w. take sack and bottle. w", "s, e, open window, w, w"],
  ])("maps %j", async (line, commands) => {
    expect(await roomsAfter(zork, [line])).toEqual(await roomsAfter(zork, commands.split(", ")));
  });
});

it("draws no passage for a line whose rooms in between are unknown", () => {
  const [from, to] = ["Hall", "Den"].map((name, id) => ({ id, name }));
  const map = new GameMap();
  for (const command of ["n. e", "n then e", "n, e", "follow mr. hyde", 'say "go. now"'])
    map.record({ from, command, to });
  expect(map.room(from.id).exits.map(({ command }) => command)).toEqual(["follow mr. hyde", 'say "go. now"']);
});
