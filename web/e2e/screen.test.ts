import { expect, it } from "vitest";
import { describeWith, sharedData, sharedPath } from "../../test/needs.js";
import { browser } from "../../test/programs/chromium.js";
import { audit, press, see, type, useChromium } from "./visit.js";

describeWith([browser, sharedData], "the screen and the map", () => {
  const visit = useChromium();
  async function upload(path) {
    const { page } = await visit("");
    await page.locator("[type=file]").setInputFiles(sharedPath(path));
    await page.getByLabel("Command").waitFor();
    return page;
  }

  it("works a menu with the arrow keys, and shows a room that is drawn in a box", async () => {
    const page = await upload("inputs/outside/beyond_zork.z5");
    await page.keyboard.type("yes\nbegin\n\n\n");
    await see(page, "Begin using a preset", ".screen-rows .reverse");
    await page.keyboard.press("ArrowDown");
    await see(page, "Select a preset", ".screen-rows .reverse");
    await audit(page, "menu");
    await press(page, "Up arrow");
    await page.keyboard.type("\n\neast\n");
    await see(page, "Gulls circle", ".screen-rows");
    await audit(page, "box");
  });

  it("types an answer into a form", async () => {
    const page = await upload("inputs/outside/bureaucracy.z4");
    await page.keyboard.type("\n\n");
    await page.locator(".screen-rows .cursor").waitFor();
    // The fields come in a random order, and some take only digits or one letter.
    const field = () => page.locator(".screen-rows > span:has(.cursor)").textContent();
    const row = await field();
    const answer = /initial/.test(row) ? "F" : /number|Zip/.test(row) ? "123" : "Abe";
    await type(page, answer);
    await see(page, new RegExp(`^ *${answer.toUpperCase()} *$`), ".screen-rows");
    await audit(page, "form");
    await type(page, "^");
    await see(page, "^", ".said");
    expect(await page.locator(".command").last().textContent()).toBe("^");
  });

  it("draws bearings and one-way passages, keeps the compass off the rooms, and walks to a room", async () => {
    const page = await upload("games/zork1.z5");
    await page.keyboard.type("w. n. s. n. s. s. w. n. w. s. s. n\n");
    await page.locator(".map-sheet .one-way").waitFor({ state: "attached" });
    const boxOf = (name) => page.getByRole("button", { name, exact: true }).first().boundingBox();
    expect((await boxOf("Forest Path")).y).toBeGreaterThan((await boxOf("Clearing")).y);
    const [compass, pane] = await Promise.all(
      [".compass", ".map-pane"].map((part) => page.locator(part).boundingBox()),
    );
    expect(compass.y + compass.height).toBeLessThanOrEqual(pane.y);
    await audit(page, "map");
    await press(page, "West of House");
    await see(page, "West of House", ".running-head");
  });
});
