import { inspect } from "node:util";
import { expect, it } from "vitest";
import { compileInform, informLibrary } from "../../../test/inform.js";
import { describeWith, sharedData, sharedPath } from "../../../test/needs.js";
import { openGame, openGameFromBytes } from "../index.js";

/**
 * A story as a port would be: no library, no objects, no headings, and a score that is summed when asked for.
 * Its rooms lie in a row from west to east. The fourth and fifth read alike, and the sixth kills.
 */
function port({ header = "", room = "place", report = "", warning = "", prologue = "" } = {}) {
  const source = `${header}
    Global place = 1; Global bonus = 0; Global turns = 0; Global coin = 0;
    Array text -> 64; Array words -> 34;
    [ Listen; text->0 = 60; text->1 = 0; words->0 = 8; words-->1 = 0; read text words; return words-->1; ];
    [ Agrees word; for (::) { word = Listen(); if (word == 'yes' or 'no') return word == 'yes'; print "Yes or no?"; } ];
    [ Report; ${report || 'print "You have scored ", bonus + 5 * coin, " points out of 20.^";'} ];
    [ Describe at; switch (at) {
        1: "You are in a meadow. A path leads east.";
        2: "You are on a stone bridge.";
        3: "Rooks circle above a ruined mill.";
        default: "You are lost in the fog."; } ];
    [ Main here word;
      ${warning}
      here = 1; ${room === "place" ? "" : "place = 0;"}
      Describe(1);
      for (::) {
        print ">"; word = Listen(); turns++; ${prologue}
        switch (word) {
          'look': Describe(${room});
          'east': ${room}++; if (${room} == 6) break; bonus = 1; Describe(${room});
          'west': if (${room} > 1) ${room}--; Describe(${room});
          'take': coin = 1; print "Taken.^";
          'inventory': if (coin) print "You are holding:^A gold coin.^"; else print "You are holding:^Nothing.^";
          'score': Report();
          default: print "Eh?^";
        }
        if (${room} == 6) { print "The bog closes over you.^"; Report(); print "Feeling lucky?"; if (Agrees()) @restart; quit; }
      } ];`;
  return openGameFromBytes(compileInform(source), { seed: 1 });
}

const play = (game, commands) => commands.split(" ").map((command) => game.step(command));

describeWith([informLibrary], "a story with no library", () => {
  it("has the score that it states, and not the global that is a part of it", () => {
    const game = port();
    expect([game.score, game.maxScore]).toEqual([0, 20]);
    const turns = play(game, "east take look");
    const counts = turns.toReversed().map(({ score, reward, moves }) => [score, reward, moves]);
    expect(counts.toReversed()).toEqual([
      [1, 1, 1],
      [6, 5, 2],
      [6, 0, 3],
    ]);
    const plain = { text: "Taken.", reward: 5, score: 6, moves: 2, done: false, won: false };
    expect([structuredClone(turns[1]), inspect(turns[1])]).toEqual([plain, inspect(plain)]);
  });

  it("is studied after a prologue in which it understands next to nothing", () => {
    const prologue = "if (turns < 5 && word ~= 'look') { print \"You are still dazed.^\"; continue; }";
    const game = port({ prologue });
    expect([game.score, game.maxScore]).toEqual([null, 20]);
    play(game, "wait wait wait wait east take");
    expect(game.score).toBe(6);
  });

  it("follows a maximum that a secret point raises", () => {
    const report =
      'print "You have scored ", coin, " points out of "; if (coin > 1) print "2.^"; else print "1.^";';
    const game = port({ report, prologue: "if (word == 'dig') coin = 2;" });
    expect(game.maxScore).toBe(1);
    game.step("dig");
    expect([game.score, game.maxScore]).toEqual([2, 2]);
  });

  it("is not touched by being asked", () => {
    const game = port();
    play(game, "east take");
    const before = game.machine.snapshot();
    expect([game.score, game.location.name, game.inventory.map(({ name }) => name)]).toEqual([
      6,
      "On a stone bridge",
      ["gold coin"],
    ]);
    expect(game.machine.snapshot().packed).toBe(before.packed);
    expect(game.objectName(game.inventory[0].id)).toBe("gold coin");
  });

  it("tells apart rooms that read alike, by the number that it keeps", () => {
    const game = port();
    const rooms = [game.location, ...[1, 2, 3, 4].map(() => game.step("east") && game.location)];
    expect(rooms).toEqual(
      [
        "In a meadow",
        "On a stone bridge",
        "Rooks circle above a ruined mill",
        "Lost in the fog",
        "Lost in the fog",
      ].map((name, index) => ({ id: 65537 + index, name })),
    );
    expect(game.objectName(65538)).toBe("On a stone bridge");
  });

  it("numbers rooms by their titles where it keeps no number, in whatever order they are seen", () => {
    const [first, second] = [port({ room: "here" }), port({ room: "here" })];
    const eastward = [first.location, ...[1, 2].map(() => first.step("east") && first.location)];
    play(second, "east east");
    const westward = [second.location, ...[1, 2].map(() => second.step("west") && second.location)];
    expect(westward.toReversed()).toEqual(eastward);
    expect([first.facts.rooms.by, new Set(eastward.map(({ id }) => id)).size]).toEqual(["title", 3]);
  });

  it("ends at a question in its own words", () => {
    const game = port();
    const last = play(game, "take east east east east east").at(-1);
    expect(last).toMatchObject({ done: true, won: false, score: 6, reward: 0 });
    expect([game.over, game.step("look").done, game.step("yes").done, game.score]).toEqual([
      true,
      true,
      false,
      0,
    ]);
  });

  it("does not end at a warning that comes before play", () => {
    const warning = '@read_char 1 -> word; print "This is grim.^Go on?"; if (~~Agrees()) quit;';
    const game = port({ warning });
    expect([game.step("").done, game.step("yes").done, game.location.name]).toEqual([
      false,
      false,
      "In a meadow",
    ]);
  });

  it.each([
    ["casualties", "", 'print "There have been ", bonus, " casualties.^";'],
    ["casualties on the status line", "!% -v3", 'print "There have been ", bonus, " casualties.^";'],
    ["a denial", "!% -v3", '"There is no score here.";'],
  ])("has no score where it reports %s", (_, header, report) => {
    const game = port({ header, report });
    expect([game.step("east").score, game.maxScore]).toEqual([null, null]);
  });

  it("has a score and a maximum once a prologue is over", () => {
    const game = port({ report: 'if (~~coin) "Patience."; "You have ", bonus + 5, " points out of 9.";' });
    expect([game.score, game.maxScore, game.step("take").score, game.maxScore]).toEqual([null, null, 5, 9]);
  });
});

describeWith([sharedData], "stories from outside the suite", () => {
  const outside = (file) => openGame(sharedPath(`inputs/outside/${file}`), { seed: 1 });
  const names = (things) => things.map(({ name }) => name);

  it("reads a port of Adventure, and knows its offer of another life", async () => {
    const game = await outside("advent-port.z8");
    for (const command of ["no", "east", "take lamp", "take keys"]) game.step(command);
    expect([game.score, game.maxScore, game.location.name, names(game.inventory)]).toEqual([
      32,
      350,
      "Inside a building, a well house for a large spring",
      ["Set of keys", "Brass lantern"],
    ]);
    game.step("xyzzy");
    for (let step = 0; step < 40 && !game.done; step++) game.step(step % 2 ? "east" : "west");
    expect([game.done, game.over, game.step("yes").done]).toEqual([true, false, false]);
  });

  it("reads Parc", async () => {
    const game = await outside("Parc.z5");
    play(game, "no west");
    expect([game.maxScore, game.location.name]).toEqual([400, "At the head of a rapidly flowing river"]);
    expect([game.moves, game.step("enter canoe").moves]).toEqual([null, null]);
    // A look would now describe the drowning, and the room's own name is the programmer's label.
    expect(game.location.name).toBe("");
    expect(game.step("in")).toMatchObject({ score: 6, done: true, won: false });
    expect(game.location.name).toBe("");
  });

  it.each([
    ["advent-port.z8", ["no", "east", "take lamp"], "score", "Brass lantern"],
    ["Parc.z5", ["no", "east", "take all"], "quit", "umbrella"],
  ])("still knows the room and the things held while %s asks a question", async (file, path, asks, thing) => {
    const game = await outside(file);
    for (const command of path) game.step(command);
    const { location, inventory } = game;
    game.step(asks);
    expect([game.atMainPrompt, game.location, game.inventory]).toEqual([false, location, inventory]);
    expect(names(inventory)).toEqual([thing]);
  });

  it("calls what a dead player holds by its name, and not by the programmer's label", async () => {
    const game = await outside("Parc.z5");
    for (const command of ["no", "east", "take all", "fly"]) game.step(command);
    expect([game.done, names(game.inventory)]).toEqual([true, ["umbrella"]]);
  });

  it("ends a story that offers only to quit", async () => {
    const game = await outside("textworld-cooking.z8");
    const recipe = ["take knife", "cook yellow potato with stove", "slice yellow potato with knife"];
    for (const command of [
      ...recipe,
      "dice parsley with knife",
      "chop block of cheese with knife",
      "prepare meal",
    ])
      game.step(command);
    expect(game.step("eat meal")).toMatchObject({ score: 6, done: true, won: true });
  });

  it("reads the later Hitchhiker's Guide as it does the first", async () => {
    const views = [await outside("hitchhikers_guide.z5"), await openGame(sharedPath("games/hhgg.z3"))].map(
      (game) => {
        for (const command of ["turn on light", "stand", "take gown"]) game.step(command);
        return [game.location.name, names(game.inventory)];
      },
    );
    expect(views[0]).toEqual(views[1]);
    expect(views[0][1]).toContain("your gown");
  });

  it.each([
    ["minizork.z3", 350],
    ["stationfall.z3", 80],
    ["bureaucracy.z4", 21],
    ["beyond_zork.z5", null],
  ])("finds the maximum of %s", async (file, maxScore) => {
    expect((await outside(file)).maxScore).toBe(maxScore);
  });

  it("gives a stored turn of murdac the game's own score", async () => {
    const game = await openGame(sharedPath("games/murdac.z5"), { seed: 1 });
    const { state, seed, constructor: Snapshot } = game.snapshot();
    game.restore(new Snapshot(state, { ...game.turn, score: 255 }, seed).serialize());
    expect([game.turn.score, game.step("look").reward]).toEqual([10, 0]);
  });
});
