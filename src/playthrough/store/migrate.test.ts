import { mkdirSync, readdirSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { workspace } from "../../../test/spawn-cli.js";
import { openGame } from "../../game/index.js";
import { GameMap, stepAndMap } from "../../world/map/index.js";
import { lineTo, PlaythroughStore } from "../index.js";

const ID = "0123456789abcdef01234567";

/** A branch as 0.1.0 stored it. */
async function writeBranch(folder: string, number: number, branchedAt: number | null, commands: string[]) {
  const game = await openGame("lamplighter", { seed: 7 });
  const header = {
    format: "lanthorn-play",
    version: 1,
    game: game.name,
    title: game.title,
    seed: 7,
    branchedAt,
  };
  const turns = [null, ...commands].map((command, number) => {
    const { text, reward, score } = command === null ? game.turn : game.step(command);
    return { number, command, text, reward, score, room: game.location };
  });
  const file = join(folder, `${ID}-${number}.jsonl`);
  writeFileSync(file, `${[header, ...turns].map((line) => JSON.stringify(line)).join("\n")}\n{"numb`);
  return file;
}

it("joins the browser's branches into one game, each under its number", async () => {
  const { folder: home } = workspace();
  const folder = join(home, "web", "plays");
  mkdirSync(folder, { recursive: true });
  const lines = {
    2: ["east", "north", "save"],
    3: ["east", "south"],
    5: ["east"],
    10: ["east", "north", "north"],
  };
  await writeBranch(folder, 2, 0, lines[2]);
  const latest = await writeBranch(folder, 3, 1, lines[3]);
  await writeBranch(folder, 5, 1, lines[5]);
  await writeBranch(folder, 10, 2, lines[10]);
  writeFileSync(join(folder, `${ID}-11.jsonl`), "junk");
  utimesSync(latest, new Date(), new Date(Date.now() + 60_000));

  new PlaythroughStore({ home });
  const store = new PlaythroughStore({ home });
  expect(store.list({ most: 9 })).toMatchObject([{ id: ID, branchCount: 4, branch: { number: 3 } }]);
  const { playthrough } = await store.resume(store.find(ID));
  const { branches } = playthrough.history;
  expect(
    branches.map(({ number, last }) => [
      String(number),
      lineTo(last).flatMap(({ command }) => command ?? []),
    ]),
  ).toEqual(Object.entries(lines));
  expect(playthrough.game.location?.name).toBe("Quay");
  expect(playthrough.play("restore").room?.name).toBe("Market Square");
  expect(readdirSync(folder).filter((name) => !name.endsWith(".old"))).toEqual([`${ID}-11.jsonl`]);
});

it("carries on the terminal's snapshot with its map, also by its old name", async () => {
  const { folder: home } = workspace();
  const [game, map] = [await openGame("lamplighter", { seed: 7 }), new GameMap()];
  for (const command of ["light lanthorn", "east"]) stepAndMap(game, map, command);
  const file = join(home, "saves", "lamplighter", "2027-01-01.json");
  mkdirSync(join(file, ".."), { recursive: true });
  writeFileSync(file, JSON.stringify({ version: 1, snapshot: game.snapshot(), map }));

  const store = new PlaythroughStore({ home });
  const [{ id, branch }] = store.list({ most: 9 });
  expect(branch.last.score).toBe(5);
  (await store.resume(store.find(id))).playthrough.play("south");
  const { playthrough } = await store.resume(file, await openGame("lamplighter"));
  expect(playthrough.now).toMatchObject({ command: "south", score: 5 });
  expect(playthrough.map.rooms).toHaveLength(3);
});
