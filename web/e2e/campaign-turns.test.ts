import type { Page } from "playwright-core";
import { expect, it, onTestFinished } from "vitest";
import { type Answer, startModelServer } from "../../test/model-server.js";
import { describeWith } from "../../test/needs.js";
import { browser } from "../../test/programs/chromium.js";
import { audit, MARKUP, press, see, type, useChromium } from "./visit.js";

const PAY = "I pay five gold";

const typed = (page: Page) => page.getByLabel("Your action").inputValue();
const actions = (page: Page) => page.locator(".command").allTextContents();

describeWith([browser], "A campaign's turns", () => {
  const visit = useChromium();

  /** Every turn costs five gold, and its narration waits for `narrate`. */
  async function begin() {
    const waiting: ((answer: Answer) => void)[] = [];
    const model = await startModelServer(({ stream }) =>
      stream
        ? new Promise((resolve) => waiting.push(resolve))
        : JSON.stringify({ changes: [{ type: "gold", amount: -5 }] }),
    );
    onTestFinished(model.close);
    async function narrate(answer: Answer) {
      await expect.poll(() => waiting.length, { timeout: 60_000 }).toBe(1);
      waiting.pop()?.(answer);
    }
    const { page, server } = await visit("#/campaign", { args: ["--model", model.model] });
    await page.getByLabel("Character").selectOption("wizard");
    await page.getByRole("button", { name: "Begin the campaign" }).dblclick();
    await type(page, "GOD MODE: set gold 100");
    await see(page, "100 gold", ".margin");
    return { page, server, narrate, id: page.url().split("/").at(-1) };
  }

  it("are played once through a reload or a lost request, and offered again when they fail", async () => {
    const { page, narrate } = await begin();
    await type(page, PAY);
    await see(page, "The game master is");
    await page.reload();
    await see(page, "The game master is");
    await narrate(`She *smiles*. **${MARKUP}**`);
    await see(page, "95 gold", ".margin");
    expect(await typed(page)).toBe("");
    expect(await page.locator(".turn em").textContent()).toBe("smiles");
    expect(await page.locator(".turn p strong").textContent()).toBe(MARKUP);

    // The server gets the request, and the page never gets its reply.
    await page.route(
      "**/turns",
      async (route) => {
        route.fetch().catch(() => {});
        await see(page, "The game master is");
        await route.abort();
      },
      { times: 1 },
    );
    await Promise.all([
      page.waitForEvent("requestfailed", (request) => request.url().endsWith("/turns")),
      type(page, PAY),
    ]);
    await narrate("She nods.");
    await see(page, "90 gold", ".margin");
    expect([await typed(page), await page.getByRole("alert").count()]).toEqual(["", 0]);

    await page.route("**/turns", (route) => route.abort(), { times: 1 });
    await type(page, PAY);
    await see(page, "did not reach the server", "[role=alert]");
    expect(await typed(page)).toBe(PAY);

    await page.keyboard.press("Enter");
    await see(page, "The game master is");
    await page.keyboard.type("I leave");
    await narrate({ status: 500 });
    await see(page, `Not played: ${PAY}`);
    await audit(page, "campaign-failed");
    await press(page, "Play it again");
    await see(page, "The game master is");
    await page.reload();
    await narrate("She bows.");
    await see(page, "85 gold", ".margin");
    expect(await typed(page)).toBe("I leave");
    expect((await actions(page)).slice(1)).toEqual([PAY, PAY, PAY]);
    expect(await page.locator(".offer, [role=alert]").count()).toBe(0);

    // The next action is sent just after the failure, and its narrator is stopped.
    await page.getByLabel("Your action").press("Enter");
    await see(page, "The game master is");
    await page.keyboard.type("I wave");
    await narrate({ status: 400 });
    await see(page, "Not played: I leave");
    await page.keyboard.press("Enter");
    await press(page, "Stop");
    await expect.poll(() => typed(page)).toBe("I wave");
    await page.reload();
    await see(page, "Not played: I leave");
    await press(page, "Drop it");
    expect([await typed(page), await page.locator(".offer").count()]).toEqual(["I wave", 0]);
  });

  it("are taken up from the terminal, picked once, branched and imported", async () => {
    const { page, server, id } = await begin();
    expect(await server.runWith("GOD MODE: set gold 7\n", "campaign", "play", id)).toBe(0);
    await see(page, "7 gold", ".margin");
    await type(page, "GOD MODE: set xp 300");
    await see(page, "Level up", "[aria-label=Mode]");
    const before = (await actions(page)).length;
    await page.locator(".choices button").first().dblclick({ delay: 150 });
    await type(page, "GOD MODE: set gold 8");
    await see(page, "8 gold", ".margin");
    expect((await actions(page)).length).toBe(before + 2);
    await audit(page, "campaign-sheet");

    await page.mouse.move(0, 0);
    const rewind = page.getByRole("button", { name: "Rewind to turn 1", exact: true });
    expect(await rewind.evaluate((button) => getComputedStyle(button).color)).not.toBe("rgba(0, 0, 0, 0)");
    await rewind.dblclick();
    await press(page, "Branch into a copy");
    await see(page, "Branch 2, from turn 1", ".running-head");
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      page.getByRole("link", { name: "JSON" }).click(),
    ]);
    await press(page, "Rewind to turn 0");
    await press(page, "Branch into a copy");
    await see(page, "Branch 3, from turn 0", ".running-head");

    await page.getByRole("link", { name: "Campaign", exact: true }).click();
    await see(page, "set gold 8", ".contents");
    expect(await page.locator(".contents .tag").allTextContents()).toEqual([
      "Branch 3, from turn 0",
      "Branch 2, from turn 1",
    ]);
    await audit(page, "campaign-branches");
    await page.getByLabel("Name", { exact: true }).fill("x".repeat(61));
    await press(page, "Begin the campaign");
    await see(page, "The name must have at most 60 characters.");
    const file = page.getByLabel("Import a campaign");
    await file.setInputFiles({ name: "tale.md", mimeType: "text/markdown", buffer: Buffer.from("# A tale") });
    await see(page, "Only a JSON export");
    await file.setInputFiles(await download.path());
    await see(page, "100 gold", ".margin");
  });
});
