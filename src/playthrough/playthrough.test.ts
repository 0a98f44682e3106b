import { appendFileSync, copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import fc from "fast-check";
import { expect, it, onTestFinished } from "vitest";
import { openGame } from "../game/index.js";
import { lineTo, Playthrough, PlaythroughStore } from "./index.js";

const lamplighter = () => openGame("lamplighter", { seed: 7 });

async function begin(options = {}) {
  const home = mkdtempSync(join(tmpdir(), "lanthorn-playthrough-"));
  onTestFinished(() => rmSync(home, { recursive: true }));
  const store = new PlaythroughStore({ home, ...options });
  const another = async () => store.begin(await lamplighter()).playthrough;
  const { id, file, playthrough } = store.begin(await lamplighter());
  const reopen = async () => (await store.resume(file)).playthrough;
  return { home, store, id, file, playthrough, reopen, another };
}

const playAll = (playthrough: Playthrough, commands: string) =>
  commands.split(", ").map((command) => playthrough.play(command));
const commandsOf = (playthrough: Playthrough) =>
  playthrough.history.branches.map(({ last }) =>
    lineTo(last)
      .flatMap(({ command }) => command ?? [])
      .join(", "),
  );

it("gives each of two holders what the game alone would, and keeps every turn of both", async () => {
  const command = fc.constantFrom("east", "west", "south", "north", "take all", "undo", "", "é\n");
  const moves = fc.array(fc.tuple(fc.nat(1), fc.oneof(command, command, command, fc.nat(30))), {
    maxLength: 80,
    size: "max",
  });
  const property = fc.asyncProperty(moves, async (turns) => {
    const { playthrough, reopen } = await begin();
    const holders = [playthrough, await reopen()];
    const played: string[] = [];
    for (const [who, move] of turns) {
      const holder = holders[who];
      if (typeof move === "number") holder.rewind(holder.line[move] ?? holder.now);
      else played.push(holder.play(move).id);
    }
    const reopened = await reopen();
    const kept = new Set(reopened.history.branches.flatMap(({ last }) => lineTo(last).map(({ id }) => id)));
    expect(played.filter((id) => !kept.has(id))).toEqual([]);
    for (const { line, game } of [...holders, reopened]) {
      const alone = await lamplighter();
      expect(line.slice(1).map(({ command }) => alone.step(command).text)).toEqual(
        line.slice(1).map(({ text }) => text),
      );
      expect(game.snapshot().toJSON()).toBe(alone.snapshot().toJSON());
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 12 });
});

it("makes one branch of many steps back, and none of a quit", async () => {
  const { playthrough, reopen } = await begin();
  playAll(playthrough, "east, north, south");
  playthrough.rewind(playthrough.line[2]);
  playthrough.rewind(playthrough.line[1]);
  playAll(playthrough, "south, quit, yes");
  expect(() => playthrough.play("look")).toThrow("The story has stopped");
  const reopened = await reopen();
  reopened.takeBackQuit();
  reopened.play("north");
  expect(commandsOf(reopened)).toEqual(["east, north, south", "east, south, north"]);
  expect(reopened.map.rooms.map(({ name }) => name)).toContain("Market Square");
});

it("restores the game's own SAVE after a rewind, a reopening, and in a new game", async () => {
  const { playthrough, reopen, another } = await begin();
  playAll(playthrough, "east, north, save");
  playthrough.rewind(playthrough.line[0]);
  for (const holder of [await reopen(), playthrough, await another()]) {
    expect(holder.play("restore").room?.name).toBe("Market Square");
  }
  expect((await reopen()).game.location?.name).toBe("Market Square");
});

it("prefers its own SAVE to another game's, but not to a file that the player put there", async () => {
  const { home, playthrough, another } = await begin();
  const slot = join(home, "saves", "lamplighter", "save.qzl");
  playAll(await another(), "east, save");
  copyFileSync(slot, join(home, "lane.qzl"));
  playAll(playthrough, "east, north, save");
  playAll(await another(), "east, south, save");
  expect(playthrough.play("restore").room?.name).toBe("Market Square");
  copyFileSync(join(home, "lane.qzl"), slot);
  expect(playthrough.play("restore").room?.name).toBe("Cobble Lane");
});

it("shows no SAVE to a stranger, and none from a later turn to a game in memory", async () => {
  const { playthrough, another } = await begin({ sharesSaves: false });
  playAll(playthrough, "east, save");
  const measured = new Playthrough(await lamplighter());
  playAll(measured, "east, save");
  measured.rewind(measured.line[0]);
  for (const holder of [await another(), measured]) expect(holder.play("restore").text).toMatch(/failed/i);
});

it("plays on after a line that a crash cut short, and names other damage", async () => {
  const { file, playthrough, reopen } = await begin();
  playthrough.play("east");
  appendFileSync(file, '{"type":"turn","id":"x","comm');
  (await reopen()).play("south");
  expect(commandsOf(await reopen())).toEqual(["east, south"]);
  writeFileSync(file, readFileSync(file, "utf8").replace('"command":"east"', '"command":east'));
  await expect(reopen()).rejects.toThrow("a turn is missing");
});

it("does not run ahead of a file that is gone", async () => {
  const { store, id, playthrough } = await begin();
  store.delete(id);
  expect(() => playthrough.play("east")).toThrow("This game has been deleted.");
  expect(playthrough.game.location).toEqual(playthrough.now.room);
  expect(store.list({ most: 9 })).toEqual([]);
});
