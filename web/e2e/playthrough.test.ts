import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { expect, it } from "vitest";
import { describeWith, sharedData, sharedPath } from "../../test/needs.js";
import { browser } from "../../test/programs/chromium.js";
import { audit, press, see, type, useChromium } from "./visit.js";

const commandsOn = (page: Page) => page.locator(".command").allTextContents();
const isTyping = (page: Page) => page.evaluate("document.activeElement.matches('.command-line input')");
const goToLibrary = (page: Page) => page.getByRole("link", { name: "Play", exact: true }).click();

describeWith([browser], "A playthrough", () => {
  const visit = useChromium();

  it("begins once, takes nothing after QUIT, and finds its SAVE again", async () => {
    const { page, server } = await visit("");
    await page.getByRole("button", { name: "Begin" }).dblclick();
    await see(page, "The fog came into Nether Wick");
    await page.keyboard.type("east\nsave\nnorth\nquit\nyes\nlook\n");
    await see(page, "The story has stopped, and your game is kept.");
    await page.keyboard.type("look\n");
    expect((await server.api("/plays")).body).toMatchObject([{ last: { command: "yes" } }]);
    await audit(page, "stopped");
    await press(page, "Carry on");
    await type(page, "restore");
    await see(page, "Cobble Lane", ".running-head");
    expect(await commandsOn(page)).toEqual(["east", "save", "north", "restore"]);

    await page.getByRole("button", { name: "Rewind to turn 0" }).dblclick();
    await see(page, "From turn 0");
    await type(page, "restore");
    await see(page, "Cobble Lane", ".running-head");
    await goToLibrary(page);
    await see(page, "2 branches", ".contents");
    await press(page, "Begin");
    await type(page, "restore");
    await see(page, "Cobble Lane", ".running-head");
  });

  it("keeps the focus, shows a phone the reply, and plays nothing that was typed behind a failure", async () => {
    const { page } = await visit("");
    await press(page, "Begin");
    await press(page, "Show valid actions");
    await press(page, "east");
    await see(page, "Cobble Lane", ".running-head");
    expect(await isTyping(page)).toBe(true);
    await press(page, "Lamplighter's Cottage");
    await see(page, "Lamplighter's Cottage", ".running-head");
    expect(await isTyping(page)).toBe(true);
    await press(page, "Hide valid actions");

    let fail = () => {};
    const failing = new Promise<void>((resolve) => (fail = resolve));
    await page.route("**/commands", (route) => failing.then(() => route.abort()), { times: 1 });
    await page.keyboard.type("light lanthorn\neast\nnorth\n");
    fail();
    await see(page, /cannot be reached.*not played: “east”, “north”/, "[role=alert]");
    expect(await page.getByLabel("Command").inputValue()).toBe("light lanthorn");

    await page.setViewportSize({ width: 360, height: 740 });
    await press(page, "Map and notes");
    await page.getByLabel("Command").press("Enter");
    await see(page, "light lanthorn", ".transcript");
    await press(page, "Map and notes");
    await press(page, "Cobble Lane");
    await see(page, "Cobble Lane", ".running-head");
    expect(await page.getByRole("log").isVisible()).toBe(true);
    expect(await commandsOn(page)).toEqual(["east", "west", "light lanthorn", "east"]);
  });

  it("is listed whole after many rewinds, and its story is named and removed", async () => {
    const { page, server } = await visit("");
    const story = readFileSync(new URL("../../stories/lamplighter.z5", import.meta.url));
    story.write("999999", 18);
    await page.locator("[type=file]").setInputFiles({ name: "draft.z5", mimeType: "", buffer: story });
    await see(page, "999999");
    let { id } = (await server.api("/plays", { game: "lamplighter" })).body;
    for (let rewinds = 0; rewinds < 50; rewinds++) {
      await server.api(`/plays/${id}/commands`, { command: "east" });
      ({ id } = (await server.api(`/plays/${id}/branches`, { turn: 0 })).body);
    }
    await goToLibrary(page);
    await see(page, "51 branches", ".contents");
    await press(page, "Rename draft");
    await page.getByLabel("Title").fill("Wick’s End: A Draft");
    await page.keyboard.press("Enter");
    await see(page, "Wick’s End: A Draft", ".contents");
    await audit(page, "own-stories");

    page.on("dialog", (question) => question.accept());
    await press(page, "Delete The Lamplighter's Apprentice");
    await press(page, "Remove Wick’s End: A Draft");
    await page.locator(".own-book").waitFor({ state: "detached" });
    expect((await server.api("/plays")).body).toHaveLength(1);
    await page.locator(".contents a", { hasText: "draft" }).click();
    await see(page, /cannot be found\. Add it to the library/);
  });

  describeWith([sharedData], "of the suite", () =>
    it("walks back, survives a death, and shows a clock and a menu", async () => {
      const { page, server } = await visit("", { env: { LANTHORN_GAMES: sharedPath("games") } });
      async function begin(game: string, commands: string[]) {
        const { id } = (await server.api("/plays", { game, seed: 12 })).body;
        for (const command of commands) await server.api(`/plays/${id}/commands`, { command });
        await page.goto(`${server.url}/#/play/${id}`);
      }
      await begin("zork1", ["n. e. open window. w. w", "take sword"]);
      await press(page, "West of House");
      await see(page, "West of House", ".running-head");
      await type(page, "kill me with sword");
      await see(page, "You have died", ".transcript");
      expect(await page.locator(".finis").count()).toBe(0);

      await begin("sherlock", []);
      await see(page, /\d:\d\d:\d\d a\.m\./, ".status-line");
      await audit(page, "clock");

      await begin("lostpig", ["help"]);
      await see(page, "> About this game", ".screen");
      await page.keyboard.press("ArrowDown");
      await see(page, "<down>", ".said");
      expect(await page.locator(".screen").textContent()).not.toContain("> About this game");
      await audit(page, "menu");
    }),
  );
});
