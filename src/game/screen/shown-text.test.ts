import { expect, it } from "vitest";
import { walkthroughs } from "../../../bench/support/reference.js";
import { play, section } from "../../../test/models/llm-play.js";
import { describeWith, sharedData, sharedPath } from "../../../test/needs.js";
import { openGame, screenText, shownText } from "../index.js";

const BEYOND_ZORK = sharedPath("inputs/outside/beyond_zork.z5");

async function player(path) {
  const game = await openGame(path, { seed: 1 });
  const send = (...inputs) => {
    for (const input of inputs) game.step(input);
    return shownText(game);
  };
  return { game, send };
}

it("marks the item that stands out, whichever way round the video is", () => {
  const menu = (isReversed) => [
    [{ text: "Title", reverse: true }],
    [{ text: "     " }],
    ...["One", "Two", "Six"].map((text) => [{ text, reverse: (text === "Two") !== isReversed }]),
  ];
  for (const rows of [menu(false), menu(true)])
    expect(screenText({ rows, cursor: null, awaits: "key" })).toBe("Title\n\nOne\n▶ Two\nSix");
});

describeWith([sharedData], "shownText", () => {
  it("shows a title, a menu's selection, and a room in its box", async () => {
    const { game, send } = await player(BEYOND_ZORK);
    expect(send("yes", "begin", "")).toMatch(/^ +B {2}E {2}Y/);
    expect(send("")).toMatch(/▶ Begin using.*Use the ↑ and ↓ keys.*<down>/s);
    expect(send("<down>")).toMatch(/^Begin using.*\n▶ Select a preset/m);
    expect(send("<up><return>", "", "east")).toMatch(/^You amble.*┌─+┐.*│Gulls circle/s);
    expect(send("look")).toContain("Gulls circle");
    expect(game.statusLine[0]).toBe("Cove");
  });

  it("fills in a form to its end", async () => {
    const { game, send } = await player(sharedPath("inputs/outside/bureaucracy.z4"));
    let shown = send("", "");
    for (let fields = 0; fields < 14; fields++) {
      const label = /([^:\n]+): _/.exec(shown)[1];
      const answer = /sex|initial/.test(label)
        ? "F<return>"
        : /number|Zip|Phone/.test(label)
          ? "123"
          : "Smith";
      shown = send(answer);
    }
    expect(shown).not.toContain("Last name: _");
    while (game.prompt === "key") send("");
    expect(game.statusLine.join()).toContain("Blood Pressure");
  });

  it("adds nothing to ordinary play, nor to a quotation that the text repeats", async () => {
    const [{ path, seed, steps }] = walkthroughs("curses");
    const game = await openGame(path, { seed });
    let boxes = 0;
    for (const { command } of steps.slice(0, 200)) {
      const { text } = game.step(command);
      expect(shownText(game)).toBe(text);
      if (game.screen.rows.length > 0) boxes++;
    }
    expect(boxes).toBeGreaterThan(0);
  });

  it("lets the llm agent work a menu, and read the room and the clock", async () => {
    const replies = ["yes", "begin", "/enter", "/enter", "<down>", "up; <return>", "/enter"];
    const { prompts, last } = await play(
      replies.map((reply) => `ACTION: ${reply}`),
      {},
      { game: BEYOND_ZORK, maxSteps: 9 },
    );
    expect(prompts[5]).toContain("▶ Select a preset");
    expect(last).toContain("The horizon is lost");
    const timed = await play([], {}, { game: sharedPath("games/wishbringer.z3") });
    expect(section(timed.last, "Status line")).toBe("Time: 3:00 pm");
  });
});
