import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { basename } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { compileInform, informLibrary } from "../../test/inform.js";
import { describeWith, sharedData, sharedPath } from "../../test/needs.js";
import { browser } from "../../test/programs/chromium.js";
import { audit, MARKUP, press, see, type, useChromium } from "./visit.js";

const PATIENCE = { timeout: 30_000 };

const HOSTILE_STORY = `Constant Story "${MARKUP}"; Constant Headline "^";
Include "Parser"; Include "VerbLib";
Object Hall "<b id=planted>Hall</b>" with description "${MARKUP}", has light;
Object -> "<i id=planted>coin</i>" with name 'coin';
[ Initialise; location = Hall; ];
Include "Grammar";`;

describeWith([browser], "Play", () => {
  const visit = useChromium();

  it("plays, walks by the map, offers actions, rewinds and resumes", async () => {
    const { page } = await visit("");
    await see(page, "Download 57 games");
    await audit(page, "library");
    const paper = () => page.evaluate("getComputedStyle(document.body).backgroundColor");
    const byDay = await paper();
    await press(page, "Use the dark theme");
    await page.reload();
    await expect.poll(paper, PATIENCE).not.toBe(byDay);
    await press(page, "Use the light theme");
    await page.emulateMedia({ colorScheme: "dark" });
    await expect.poll(paper, PATIENCE).toBe(byDay);
    await page.evaluate("localStorage.clear()");
    await page.reload();
    await press(page, "Begin");
    await see(page, "The fog came into Nether Wick");
    await page.keyboard.type("take lanthorn\nlight lanthorn\neast\nsouth\n");
    await see(page, /Quay · Score 5 of 100/, ".running-head");
    await see(page, "lanthorn", "[aria-label=Carrying]");

    await page.keyboard.press("ArrowUp");
    await page.keyboard.press("ArrowUp");
    expect(await page.getByLabel("Command").inputValue()).toBe("east");

    await press(page, "Lamplighter's Cottage");
    await see(page, "Lamplighter's Cottage", ".running-head");
    await press(page, "Show valid actions");
    await press(page, "east");
    await see(page, "Cobble Lane", ".running-head");
    const commands = ["take lanthorn", "light lanthorn", "east", "south", "north", "west", "east"];
    expect(await page.locator(".command").allTextContents()).toEqual(commands);

    await press(page, "Rewind to turn 1");
    await see(page, "From turn 1");
    await type(page, "open chest");
    await see(page, "open chest", ".transcript");
    await page.getByLabel("Command").fill("half a thou");
    await page.reload();
    await see(page, "From turn 1");
    expect(await page.locator(".command").allTextContents()).toEqual(["take lanthorn", "open chest"]);
    expect(await page.getByLabel("Command").inputValue()).toBe("half a thou");
    await page.getByRole("link", { name: "The first telling" }).click();
    await see(page, "Cobble Lane", ".running-head");
    await audit(page, "play");

    await page.getByRole("link", { name: "Play", exact: true }).click();
    await see(page, "Turn 2", ".contents");
    page.once("dialog", (question) => question.accept());
    await press(page, "Delete The Lamplighter's Apprentice");
    await page.locator(".contents").waitFor({ state: "detached" });
  });

  it("keeps a command through a dead server, and plays it once when only its reply is lost", async () => {
    const { page, server } = await visit("");
    await press(page, "Begin");
    await type(page, "east");
    await see(page, "Cobble Lane", ".running-head");
    await server.kill();
    await type(page, "south");
    await see(page, "The server cannot be reached");
    expect(await page.evaluate("Object.values(sessionStorage)")).toEqual(["south"]);
    await server.restart();

    await page.route("**/commands", (route) => route.fetch().then(() => route.abort()), { times: 1 });
    await Promise.all([page.waitForEvent("requestfailed"), page.keyboard.press("Enter")]);
    await expect.poll(() => page.getByLabel("Command").inputValue(), PATIENCE).toBe("south");
    await page.keyboard.press("Enter");
    await see(page, "Quay", ".running-head");
    expect(await page.locator(".command").allTextContents()).toEqual(["east", "south"]);
    expect(await page.getByRole("alert").count()).toBe(0);
  });

  describeWith([informLibrary], "a story file", () => {
    it("is dropped in, and its HTML stays text", async () => {
      const { page } = await visit("");
      await page
        .locator("[type=file]")
        .setInputFiles({ name: "notes.txt", mimeType: "", buffer: Buffer.from("hello") });
      await see(page, /story/i, "[role=alert]");

      const dataTransfer = await page.evaluateHandle(
        (bytes) => {
          const transfer = new DataTransfer();
          transfer.items.add(new File([new Uint8Array(bytes)], "Mon récit.z5"));
          return transfer;
        },
        [...compileInform(HOSTILE_STORY)],
      );
      await page.dispatchEvent("main", "drop", { dataTransfer });
      await see(page, "Mon récit", ".running-head");
      await see(page, MARKUP, ".transcript");
      await see(page, "<b id=planted>Hall</b>", ".map");
      await type(page, "take coin");
      await see(page, "<i id=planted>coin</i>", "[aria-label=Carrying]");
    });
  });

  describeWith([sharedData], "the suite", () => {
    it("is downloaded", async () => {
      const mirror = createServer((request, response) =>
        response.end(readFileSync(sharedPath(`games/${basename(request.url)}`))),
      );
      await once(mirror.listen(0, "127.0.0.1"), "listening");
      onTestFinished(() => void mirror.close());
      const env = { LANTHORN_OFFLINE: "", LANTHORN_MIRROR: `http://127.0.0.1:${mirror.address().port}` };
      const { page } = await visit("", { env });
      await press(page, "Download 57 games");
      await page.getByRole("button", { name: /^Download/ }).waitFor({ state: "detached", timeout: 90_000 });
      await page.getByLabel("Find a game").fill("zork1");
      await page.locator(".shelf .cover").click();
      await see(page, "There is a small mailbox here.");
    });
  });
});
