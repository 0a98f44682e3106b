import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { bundledGame, openGame } from "../src/game/index.js";
import { compileInform, informLibrary } from "../test/inform.js";
import { describeWith } from "../test/needs.js";

const read = (file) => readFileSync(new URL(file, import.meta.url));
const solution = read("lamplighter.solution.txt").toString().trim().split(/\r?\n/);

describeWith([informLibrary], "the bundled story file", () => {
  it("is what its source compiles to", () => {
    expect(compileInform(read("lamplighter.inf")).equals(read("lamplighter.z5"))).toBe(true);
  });
});

describe("The Lamplighter's Apprentice", () => {
  it("is the default game, and can be won with 100 points", async () => {
    const game = await openGame();
    expect(game.hash).toBe(bundledGame.sha256);
    const rooms = new Set(solution.map((command) => game.step(command) && game.location.id));
    expect(game.turn).toMatchObject({ score: 100, done: true, won: true });
    expect(rooms.size).toBe(16);
  });

  it("cannot be spoiled by losing the lanthorn in the dark, or leaving it upstairs", async () => {
    const game = await openGame();
    const play = (commands) => commands.map((command) => game.step(command)).at(-1);
    play(["take lanthorn", "e", "s", "w", "w", "drop all"]);
    expect(game.inventory).toHaveLength(1);
    game.reset();
    expect(play([...solution.slice(0, -1), "drop lanthorn", "d", "d", "u", "u", "light beacon"]).won).toBe(
      true,
    );
  });

  it("answers questions, and hints at the next thing to do", async () => {
    const game = await openGame();
    expect(game.step("ask tallow about the key").text).toContain("jackdaw");
    expect(game.step("talk to tallow").text).toContain("Light the lanthorn");
    expect(game.step("light lantern with fire").reward).toBe(5);
    expect(game.step("talk to tallow").text).toContain("Try the quay");
  });
});
