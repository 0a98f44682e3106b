import { readdirSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { walkthroughs } from "../../bench/support/reference.js";
import { describeWith, sharedData, sharedPath } from "../../test/needs.js";
import { objectTree, validActions, worldHash } from "../world/index.js";
import { openGame } from "./index.js";

const play = (game, commands) => commands.map((command) => game.step(command)).at(-1);
const open = (file, options) => openGame(sharedPath(`games/${file}`), { seed: 0, ...options });
const TO_THE_CLIFF = ["e", "n", "n"];

async function partWay(name, count) {
  const [{ path, seed, steps }] = walkthroughs(name);
  const game = await openGame(path, { seed });
  const commands = steps.map((step) => step.command);
  play(game, commands.slice(0, count));
  return { game, rest: commands.slice(count) };
}

describe("Game", () => {
  it("leaves the game untouched by a peek or by a fork's play", async () => {
    const game = await openGame();
    const before = game.snapshot().serialize();
    expect(game.peek("light lanthorn")).toMatchObject({ reward: 5, score: 5 });
    const twin = game.fork();
    play(twin, ["take lanthorn", "east"]);
    expect([twin.location.name, twin.inventory[0].name]).toEqual(["Cobble Lane", "lanthorn"]);
    expect(game.snapshot().serialize()).toEqual(before);
  });

  it("gives all but the text of a routine turn to a probe that ignores it, and an ending whole", async () => {
    const game = await openGame("lamplighter", { seed: 1 });
    const twin = game.fork();
    const kept = ["light lanthorn", ...TO_THE_CLIFF, "west", "undo", "quit"].map((command) => {
      const turn = game.step(command, { text: false });
      expect(turn).toEqual({ ...twin.step(command), ...(turn.text === "" && { text: "" }) });
      return turn.text === "" ? "" : command;
    });
    expect(kept.filter(Boolean)).toEqual(["west", "undo", "quit"]);
  });

  it("stays over at the final question, until UNDO or RESTART", async () => {
    const game = await openGame();
    expect(play(game, [...TO_THE_CLIFF, "west"])).toMatchObject({ done: true, won: false });
    expect(game.step("take lanthorn").done).toBe(true);
    expect([game.over, game.step("restore").done, game.over]).toEqual([true, true, true]);
    expect(game.peek("restart").done).toBe(false);
    expect(game.step("undo").done).toBe(false);
    expect(game.location.name).toBe("Cliff Path");
  });

  it("ends when the player quits, and not at the question before", async () => {
    const game = await openGame();
    expect([game.step("quit").done, game.atMainPrompt]).toEqual([false, false]);
    expect(game.step("yes")).toMatchObject({ done: true, won: false });
    expect(game.step("look")).toMatchObject({ text: "", done: true, won: false });
    expect(game.reset().done).toBe(false);
  });

  it("shows its seed, keeps it over a reset, and refuses a bad one", async () => {
    const [first, second] = [await openGame(), await openGame()];
    expect(first.seed).not.toBe(second.seed);
    second.restore(JSON.parse(JSON.stringify(first.snapshot())));
    second.reset();
    expect(second.seed).toBe(first.seed);
    for (const seed of [-1, 1.5, Number.NaN, 2 ** 32, "7"])
      expect(() => first.reset({ seed })).toThrow("A seed is");
  });

  it("says what is wrong with an argument of the wrong kind", async () => {
    const game = await openGame();
    expect(() => game.step({ text: "look" })).toThrow("A command is a string");
    expect(() => game.restore(JSON.parse("{}"))).toThrow("game.snapshot()");
  });

  it("refuses a snapshot that is cut short or changed anywhere", async () => {
    const game = await openGame();
    const bytes = game.snapshot().serialize();
    game.step("east");
    const place = fc.nat(bytes.length - 1);
    const damaged = fc.oneof(
      place.map((length) => bytes.slice(0, length)),
      fc.tuple(place, fc.integer({ min: 1, max: 255 })).map(([at, flip]) => bytes.with(at, bytes[at] ^ flip)),
    );
    const refusal = expect.objectContaining({ name: "SnapshotError" });
    fc.assert(
      fc.property(damaged, (data) => void expect(() => game.restore(data)).toThrow(refusal)),
      { seed: 1 },
    );
    expect(game.location.name).toBe("Cobble Lane");
  });
});

describeWith([sharedData], "Game, on the suite", () => {
  it.each(["zork1", "yomomma", "905", "sherlock"])(
    "%s: restore then replay equals straight play",
    async (name) => {
      const { game, rest } = await partWay(name, 0);
      const start = game.snapshot();
      const other = await openGame(game.file);
      const detour = fc.array(
        fc.constantFrom("north", "take all", "save", "restore", "undo", "restart", "y", ""),
      );
      const property = fc.property(fc.nat(rest.length - 1), detour, detour, (count, before, after) => {
        game.restore(start);
        play(game, [...rest.slice(0, count), ...before]);
        const saved = game.snapshot();
        const commands = [...after, ...rest.slice(count, count + 10)];
        const replay = (copy) => [
          copy.turn,
          ...commands.map((command) => [copy.step(command), copy.location]),
        ];
        const straight = replay(game);
        game.restore(saved);
        other.restore(saved.serialize());
        expect(replay(game)).toEqual(straight);
        expect(replay(other)).toEqual(straight);
      });
      fc.assert(property, { seed: 2, numRuns: 15 });
    },
  );

  it("refuses another story's snapshot", async () => {
    const [zork1, zork2] = [await open("zork1.z5"), await open("zork2.z5")];
    for (const saved of [zork1.snapshot(), zork1.snapshot().serialize()]) {
      expect(() => zork2.restore(saved)).toThrow(/another story/);
    }
  });

  it("plays the intro unless told not to", async () => {
    expect((await open("lurking.z3")).opening.text).toMatch(/THE LURKING HORROR[\s\S]*Good evening/);
    expect((await open("anchor.z8", { intro: false })).prompt).toBe("key");
  });

  it("counts a death from which the game plays on", async () => {
    const game = await open("zork1.z5");
    expect(play(game, ["n", "e", "open window", "w", "w", "take sword", "kill me with sword"])).toMatchObject(
      {
        done: true,
        won: false,
        reward: -10,
      },
    );
    expect([game.over, game.peek("quit").done]).toEqual([false, false]);
    expect(game.step("look")).toMatchObject({ done: false, text: expect.stringContaining("Forest") });
  });

  it("names rooms in the dark, in a vehicle, and where a routine prints the name", async () => {
    expect((await partWay("advent", 12)).game.location.name).toBe("In Debris Room");
    expect((await partWay("planetfall", 150)).game.location.name).toBe("Dorm C");
    expect((await partWay("yomomma", 1)).game.location.name).toMatch(/^Dance floor/);
  });
});

describeWith([sharedData], "where Jericho is wrong", () => {
  it("balances: an illegal object leaves the game usable", async () => {
    const game = await open("balances.z5");
    try {
      game.step("take her");
    } catch (error) {
      expect(error.name).toBe("EmulatorHaltedError");
    }
    expect(game.step("look").text).toContain("Ramshackle Hut");
  });

  it("detective: a runaway loop is a typed fault that names the game", async () => {
    const game = await open("detective.z5");
    const before = game.snapshot().serialize();
    const fault = { name: "EmulatorHaltedError", game: "detective", command: "showverb eight" };
    expect(() => game.step("showverb eight")).toThrow(expect.objectContaining(fault));
    expect(game.snapshot().serialize()).toEqual(before);
    expect(game.step("take paper").reward).toBe(10);
  });

  it("zork1: every walk of the tree ends when two things hold each other", async () => {
    // By then the thief has opened the egg, and the player has it back.
    const { game } = await partWay("zork1", 274);
    play(game, ["east", "take lunch", "take sack"]);
    const [sack, egg] = [/sack/, /egg/].map((word) => game.inventory.find(({ name }) => word.test(name)).id);
    play(game, ["put sack in egg", "put egg in sack"]);
    const { objects } = game.machine;
    expect([objects.parent(sack), objects.parent(egg)]).toEqual([egg, sack]);
    expect(game.inventory.filter(({ id }) => id === sack || id === egg)).toEqual([]);
    expect(objectTree(game).find(({ id }) => id === egg).children).toEqual([sack]);
    expect(worldHash(game)).toMatch(/^[0-9a-f]{16}$/);
    expect(validActions(game)).toContain("wait");
    expect(game.step("west").text).toContain("Living Room");
  });

  it("dragon: the score is a signed word", async () => {
    expect(play(await open("dragon.z5"), Array(256).fill("rescue")).score).toBe(-512);
  });

  it("yomomma: a snapshot works at a key prompt", async () => {
    const { game, rest } = await partWay("yomomma", 65);
    expect(game.prompt).toBe("key");
    const other = await openGame(game.file);
    other.restore(game.snapshot().serialize());
    expect(other.prompt).toBe("key");
    expect(play(other, rest)).toEqual(play(game, rest));
  });

  it.each(["advent", "curses", "deephome", "spirit", "theatre", "tryst205"])(
    "%s: rooms above 255",
    async (name) => {
      const [{ steps }] = walkthroughs(name);
      const count = steps.findIndex(({ parent }) => parent > 255) + 1;
      const { game } = await partWay(name, count);
      expect(game.location.id).toBeGreaterThan(255);
      expect(game.peek("look").text).toContain(game.location.name);
    },
  );

  it("keeps the status line out of the text, and the text whole past a >", async () => {
    const game = await open("detective.z5");
    expect(game.step("look").text).toMatch(/^<< Chief's office >>\n\s*You are standing/);
    expect(game.upperWindow).toContain("Score");
    expect(game.turn.text).not.toContain("Score");
  });

  it("touches no file, and takes any input as plain text", async () => {
    const game = await open("zork1.z5");
    const files = readdirSync(".");
    play(game, ["script", "save", "north", "restore"]);
    expect(game.location.name).toBe("West of House");
    expect(readdirSync(".")).toEqual(files);
    expect(game.step("\\help").text).toContain("I don't know the word");
    expect(game.step(`open mailbox${" ".repeat(5000)}`).text).toContain("leaflet");
  });

  it("keeps one story and one set of facts over 1,000 loads", async () => {
    const first = await open("zork1.z5");
    for (let load = 0; load < 1000; load++) {
      const { story, facts } = await open("zork1.z5");
      expect(story === first.story && facts === first.facts).toBe(true);
    }
  });
});
