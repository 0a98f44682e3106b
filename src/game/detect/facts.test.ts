import { readFileSync } from "node:fs";
import { inspect } from "node:util";
import { expect, it } from "vitest";
import { compileInform, informLibrary } from "../../../test/inform.js";
import { describeWith, sharedData, sharedPath } from "../../../test/needs.js";
import { openGame, openGameFromBytes } from "../index.js";

const HOUSE = `
  Object hall "Hall" with description "Bare.", n_to cellar, has light;
  Object -> cart "cart" with name 'cart', has enterable open container;
  Object -> coin with name 'coin', short_name [; print "coin of ", score; rtrue; ], after [; Take: score = score + 3; ];
  Object cellar "Cellar" with description "Damp.", s_to hall;
  Object ghost "ghost" cellar with name 'ghost', has animate;`;

/** A game that no catalog lists, with a verb, PLUGH, that does what a test needs. */
function unlisted({ header = "", start = "", plugh = "", routines = "" }) {
  const source = `${header}\n Include "Parser"; Include "VerbLib"; ${HOUSE} ${routines}
    [ Initialise key; location = hall; key = 0; ${start} ]; [ PlughSub key; key = 0; ${plugh} ];
    Include "Grammar"; Verb 'plugh' * -> Plugh;`;
  return openGameFromBytes(compileInform(source), { seed: 1 });
}

describeWith([informLibrary], "detection in unlisted Inform games", () => {
  it.each([
    ["plain", { header: "Constant MAX_SCORE 9;" }, []],
    ["version 8", { header: "!% -v8\nConstant MAX_SCORE 9;" }, []],
    [
      "a clock in the status line",
      { header: "Constant MAX_SCORE 9; Statusline time;", start: "SetTime(540, 1);" },
      [],
    ],
    [
      "a title page and a question",
      {
        header: "Constant MAX_SCORE 9;",
        start: '@read_char 1 -> key; do print "Ready? "; until (YesOrNo());',
      },
      ["", "yes"],
    ],
    [
      "a question with its own answers",
      {
        header: "Constant MAX_SCORE 9;",
        start: `do { print "Lord or lady? "; buffer->1 = 0; read buffer parse; } until (parse-->1 == 'lord' or 'lady');`,
      },
      ["lady"],
    ],
    [
      "a title page with its own key",
      {
        header: "Constant MAX_SCORE 9;",
        start: `print "Press P to play."; do @read_char 1 -> key; until (key == 'p');`,
      },
      ["p"],
    ],
  ])("finds everything: %s", (_, parts, opening) => {
    const game = unlisted(parts);
    for (const input of opening) game.step(input);
    expect(game.step("take coin")).toMatchObject({ score: 3, reward: 3, moves: 1, done: false });
    expect([game.maxScore, game.atMainPrompt, game.inventory[0].name]).toEqual([9, true, "coin of 3"]);
    expect(game.peek("north").text).toContain("Darkness");
    game.step("enter cart");
    expect(game.location.name).toBe("Hall");
    game.step("exit. north");
    expect(game.location.name).toBe("Cellar");
  });

  it("has no score where the game has none", () => {
    const game = unlisted({ header: "Constant NO_SCORE;", plugh: "deadflag = 2;" });
    expect([game.score, game.maxScore]).toEqual([null, null]);
    expect(game.step("plugh")).toMatchObject({ score: null, reward: 0, done: true, won: true });
  });

  it("follows the player into another body", () => {
    const game = unlisted({ plugh: "ChangePlayer(ghost);" });
    game.step("plugh");
    expect([game.objectName(game.player), game.location.name]).toEqual(["ghost", "Cellar"]);
  });

  it("takes an author's own ending for a win only at the full score", () => {
    const routines = '[ DeathMessage; print "Time for tea"; ];';
    const game = unlisted({ header: "Constant MAX_SCORE 3;", plugh: "deadflag = 3;", routines });
    expect(game.peek("plugh")).toMatchObject({ done: true, won: false });
    game.step("take coin");
    expect(game.peek("plugh")).toMatchObject({ done: true, won: true });
  });

  it.each([
    ["You have won, and the dragon is dead", true, true],
    ["The dragon is dead", false, true],
    ["You have killed the dragon", false, true],
    ["The dragon has won", false, true],
    ["A famous victory", true, true],
    ["You have died, but the war is won", false, false],
    ["You have been killed", false, false],
  ])("judges the banner %j, below the full score and at it", (banner, below, atFull) => {
    const routines = `[ DeathMessage; print "${banner}"; ];`;
    const game = unlisted({ header: "Constant MAX_SCORE 3;", plugh: "deadflag = 3;", routines });
    expect(game.peek("plugh")).toMatchObject({ done: true, won: below });
    game.step("take coin");
    expect(game.peek("plugh")).toMatchObject({ done: true, won: atFull });
  });

  it("sees a victory banner just before the story quits", () => {
    const game = unlisted({ plugh: 'print "^*** You have won ***^"; quit;' });
    expect(game.step("plugh")).toMatchObject({ done: true, won: true });
  });

  it.each([
    ["It reads: ~You win.~", true, true],
    ["You lose.", true, false],
    ["You win a teddy bear.", false, false],
  ])("judges %j, followed by the question whether to quit", (words, done, won) => {
    const game = unlisted({ plugh: `print "${words}^"; <<Quit>>;` });
    expect(game.step("plugh")).toMatchObject({ done, won });
    expect(game.step("no").done).toBe(false);
  });

  it("gives the first text before any probe, and the opening's own numbers whenever they are read", () => {
    const game = unlisted({ start: "score = 2;" });
    const { opening } = game;
    expect([opening.text.includes("Bare."), game.facts.isProbed]).toEqual([true, false]);
    game.machine.send("take coin");
    const expected = { text: opening.text, reward: 0, score: 2, moves: 0, done: false, won: false };
    expect([structuredClone(opening), inspect(opening)]).toEqual([expected, inspect(expected)]);
    expect([game.score, game.reset()]).toEqual([5, expected]);
  });

  it("does not take a page of instructions for the end", () => {
    const game = unlisted({
      plugh: 'print "You may RESTART, RESTORE or QUIT at any time."; @read_char 1 -> key; "Ok.";',
    });
    expect(game.step("plugh").done).toBe(false);
  });
});

describeWith([sharedData], "detection outside the walkthroughs", () => {
  it("reads a TextWorld game", async () => {
    const game = await openGame(sharedPath("inputs/textworld.z8"));
    expect([game.name, game.score, game.maxScore, game.moves]).toEqual(["textworld", 0, 3, 1]);
    expect([game.location.name, game.inventory[0].name]).toEqual(["Bedroom", "carrot"]);
  });

  it("reads Leather Goddesses of Phobos, past its line of warning", async () => {
    const game = await openGame(sharedPath("games/lgop.z3"));
    game.step("");
    expect(game.step("northwest")).toMatchObject({ score: 0, moves: 1 });
    expect([game.atMainPrompt, game.location.name]).toEqual([true, "Gents' Room"]);
  });

  it("knows nothing about a story that is no game", async () => {
    const game = await openGame(sharedPath("inputs/praxix.z5"));
    expect([game.score, game.maxScore, game.moves, game.location, game.inventory]).toEqual([
      null,
      null,
      null,
      null,
      [],
    ]);
  });

  it.each([
    ["seastalker.z3", 100],
    ["anchor.z8", 100],
    ["jewel.z5", 90],
    ["wishbringer.z3", 100],
  ])("finds its own way past the opening of %s", (file, maxScore) => {
    const altered = Buffer.concat([readFileSync(sharedPath(`games/${file}`)), Buffer.alloc(8)]);
    const game = openGameFromBytes(altered);
    expect([game.entry, game.score, game.maxScore]).toEqual([null, 0, maxScore]);
  });
});
