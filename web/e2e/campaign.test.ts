import { readFileSync } from "node:fs";
import { expect, it, onTestFinished } from "vitest";
import { startModelServer } from "../../test/model-server.js";
import { describeWith } from "../../test/needs.js";
import { browser } from "../../test/programs/chromium.js";
import { audit, MARKUP, press, see, type, useChromium } from "./visit.js";

const AMBUSH = {
  changes: [{ type: "start_encounter", foes: [{ monster: "rat" }] }, { type: "win_the_game" }],
  suggestions: [],
};

describeWith([browser], "Campaign", () => {
  const visit = useChromium();

  it("creates, narrates as text through a reload, shows dice and combat, rewinds and exports", async () => {
    let narrator = Promise.resolve();
    let speak = () => {};
    const model = await startModelServer(async ({ stream }) => {
      if (!stream) return JSON.stringify(AMBUSH);
      await narrator;
      return `A rat squeaks: ${MARKUP}`;
    });
    onTestFinished(model.close);
    const { page } = await visit("#/campaign", { args: ["--model", model.model] });
    await page.getByLabel("Name", { exact: true }).fill("Isolde");
    await page.getByLabel("Seed").fill("3");
    await audit(page, "campaigns");
    await press(page, "Begin the campaign");

    const finish = page.locator(".choices button").last();
    await see(page, /Still to choose: .*a class/, "[aria-label=Mode]");
    expect(await finish.getAttribute("class")).toBeNull();
    await press(page, "Ready-made Fighter");
    await see(page, /Level 1 .*Fighter/, ".margin");
    expect(await finish.getAttribute("class")).toBe("primary");
    await page.locator(".transcript[data-more]").waitFor();
    await page.locator(".transcript").evaluate((pane) => pane.scrollTo(0, 0));
    await page.locator(".transcript:not([data-more])").waitFor();
    expect(await finish.textContent()).toBe("Finish Character Creation and Start Game");
    await finish.click();
    await see(page, "Character creation is complete", "[aria-label=Mode]");

    narrator = new Promise((resolve) => (speak = resolve));
    await type(page, "I go down to the cellar");
    await see(page, "Isolde's initiative", ".rolls");
    await page.reload();
    await see(page, "The game master is thinking");
    await see(page, "Isolde's initiative", ".rolls");
    speak();
    await see(page, "Rat", "[aria-label=Initiative]");
    await see(page, MARKUP, ".transcript");
    await see(page, "Refused win_the_game");
    await see(page, "Day 1", ".running-head");
    await audit(page, "campaign");

    const [download] = await Promise.all([
      page.waitForEvent("download"),
      page.getByRole("link", { name: "Markdown" }).click(),
    ]);
    expect(readFileSync(await download.path(), "utf8")).toContain("I go down to the cellar");

    await press(page, "Rewind to turn 2");
    await press(page, "Discard 1 turn");
    await page.getByLabel("Initiative").waitFor({ state: "detached" });
    await page.getByRole("link", { name: "Campaign", exact: true }).click();
    await page.getByRole("link", { name: /Isolde.*Turn 2/ }).click();
    await see(page, "Character creation is complete");
    expect(await page.locator(".command").count()).toBe(2);
  });

  it("retells, edits, corrects, keeps instructions and stops the narrator, and never shows the plot", async () => {
    let story = "Mara waves.";
    const changes = [
      { type: "character", name: "Mara" },
      { type: "plot", truth: "The warden rings the bells" },
    ];
    const model = await startModelServer(({ stream }) =>
      stream ? story || new Promise(() => {}) : JSON.stringify({ changes }),
    );
    onTestFinished(model.close);
    const { page } = await visit("#/campaign", { args: ["--model", model.model] });
    await page.getByLabel("Character").selectOption("rogue");
    await press(page, "Begin the campaign");
    await type(page, "I greet her");
    await see(page, "Mara", "[aria-label=People]");

    async function save(form, fields) {
      await press(page, form);
      for (const [label, text] of Object.entries(fields)) await page.getByLabel(label).fill(text);
      await press(page, "Save");
    }
    await press(page, "Add an instruction");
    await page.getByRole("dialog").waitFor();
    await page.keyboard.type("No spiders\n");
    await see(page, "No spiders", ".wishes");
    story = "Mara only nods.";
    await press(page, "Retell or edit turn 1");
    await page.getByLabel("A wish").fill("colder");
    await audit(page, "campaign-retell");
    await press(page, "Tell it again");
    await see(page, "Mara only nods.", ".transcript");
    expect(JSON.stringify(model.requests.at(-1))).toMatch(/^(?=.*No spiders)(?=.*colder)/);
    await press(page, "Retell or edit turn 1");
    await page.getByLabel("Or in your own words").fill(MARKUP);
    await press(page, "Keep my words");
    await see(page, MARKUP, ".transcript");

    await save("Correct a name", { "The name now": "Mara", "The right name": "Maren" });
    await see(page, "Maren", "[aria-label=People]");
    await save("Correct a fact", { "What is true": "Maren is my sister" });
    await see(page, "Maren is my sister", ".wishes");
    await audit(page, "campaign-say");
    await press(page, "Remove: No spiders");
    await see(page, "No longer a standing instruction", ".transcript");

    story = "";
    await type(page, "I wait");
    await press(page, "Stop");
    await see(page, "The turn was stopped", "[role=alert]");
    expect(await page.content()).not.toContain("rings the bells");
  });

  it("shows companions, summons, a form, effects and the uses left", async () => {
    let changes = [];
    const model = await startModelServer(({ stream }) =>
      stream ? "So it goes." : JSON.stringify({ changes }),
    );
    onTestFinished(model.close);
    const { page, server } = await visit("#/campaign", { args: ["--model", model.model] });
    await page.getByLabel("Character").selectOption("druid");
    await page.getByLabel("Losing a fight means").selectOption("death");
    await press(page, "Begin the campaign");
    await type(page, "GOD MODE: set level 5");
    await see(page, "Level 5", ".margin");
    expect((await server.api(`/campaigns/${page.url().split("/").at(-1)}`)).body.defeat).toBe("death");
    changes = [{ type: "grant", name: "Conjure Animals" }];
    await type(page, "GOD MODE: teach me to call beasts");
    await see(page, "So it goes");
    changes = [
      { type: "join", name: "Osric", monster: "Guard" },
      { type: "cast", spell: "Conjure Animals", with: "Dire Wolf" },
      { type: "feature", name: "Wild Shape", with: "Wolf" },
    ];
    await type(page, "I gather my pack");
    await see(page, /Osric.*Guard.*companion/, "[aria-label='With you']");
    await see(page, /Dire Wolf.*summon/, "[aria-label='With you']");
    await see(page, /Wolf.*AC 13/, "[aria-label=Form]");
    await see(page, /Wild Shape.*hours/i, "[aria-label=Effects]");
    await see(page, /Wild Shape.*1 of 2/, "[aria-label='Uses left']");
    await page.getByLabel("With you").scrollIntoViewIfNeeded();
    await see(page, /Level 3.*1 of 2 slots/, "[aria-label=Spells]");
    await see(page, /Spear.*\+3 to hit/, "[aria-label='With you']");
    await audit(page, "campaign-party");
  });

  it("says how to set a model, keeps what was typed, and notices its deletion", async () => {
    const { page, server } = await visit("#/campaign");
    await see(page, "lanthorn serve --model");
    await page.getByLabel("Character").selectOption("wizard");
    await press(page, "Begin the campaign");
    await type(page, "I look at the sea");
    await see(page, "LANTHORN_MODEL", "[role=alert]");
    await page.reload();
    expect(await page.getByLabel("Your action").inputValue()).toBe("I look at the sea");

    await server.api(`/campaigns/${page.url().split("/").at(-1)}`, undefined, { method: "DELETE" });
    await see(page, "There is no campaign", "[role=alert]");
  });
});
