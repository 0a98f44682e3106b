import { expect, it, onTestFinished } from "vitest";
import { startModelServer } from "../../test/model-server.js";
import { describeWith, sharedData, sharedPath } from "../../test/needs.js";
import { browser } from "../../test/programs/chromium.js";
import { audit, MARKUP, press, see, type, useChromium } from "./visit.js";

describeWith([browser], "Watch", () => {
  const visit = useChromium();

  it("says that a step restarted the game, and shows where play then stands", async () => {
    const model = await startModelServer(() => `ACTION: ${moves.shift() ?? "wait"}`);
    const moves = ["take lanthorn", "east", "north", "north", "west"];
    onTestFinished(model.close);
    const { page } = await visit("#/watch", { args: ["--model", model.model] });
    await page.getByRole("radio", { name: /^llm/ }).check();
    await press(page, "Open the game");
    for (let step = 1; step <= 5; step++) {
      await press(page, "Step");
      await see(page, `Step ${step} of`);
    }
    await see(page, "ended the game, which began again", ".tag");
    await see(page, "Cottage · Score 0 of 100 · Step 5");
  });

  it("steps a model, shows its thinking as text, and lets a person take over", async () => {
    let isDown = false;
    const moves = ["take lanthorn", "light lanthorn"];
    const model = await startModelServer(({ messages }) => {
      if (isDown) return { status: 401 };
      if (messages.at(-1).content.endsWith("Write the new plan.")) return "GOALS: light the beacon";
      const move = moves.shift() ?? "wait";
      return `CANDIDATES: ${move}; open chest\nREASONING: ${MARKUP}\nACTION: ${move}`;
    });
    onTestFinished(model.close);
    const { page, server } = await visit("#/watch", { args: ["--model", model.model] });
    await page.getByRole("radio", { name: /^llm/ }).check();
    await page.getByLabel("Most steps").fill("14");
    await audit(page, "new-watch");
    await press(page, "Open the game");

    await press(page, "Step");
    await see(page, MARKUP, ".thought");
    await see(page, "open chest", ".thought");
    await press(page, "Prompt of step 1");
    await see(page, "reply", "dialog");
    const shown = await page.locator("dialog pre").allTextContents();
    // Neighbouring messages of one role are sent as one.
    for (const { content } of model.requests.at(-1).messages) expect(shown.join("\n\n")).toContain(content);
    await audit(page, "prompt");
    await page.keyboard.press("Escape");

    isDown = true;
    await press(page, "Step");
    await see(page, "The episode is paused", "[role=alert]");
    isDown = false;
    await press(page, "Step");
    await see(page, "Score 5 of 100 · Step 2 of 14");

    await server.kill();
    await see(page, "Reconnecting");
    await server.restart();
    await page.getByRole("alert").waitFor({ state: "detached" });
    await press(page, "Take over");
    await type(page, "east");
    await see(page, "not the agent");
    await see(page, "Cobble Lane", ".map");
    await audit(page, "watch");

    await page.getByLabel("Pace").selectOption("Flat out");
    await press(page, "Hand back");
    await see(page, "Step limit");
    await page.reload();
    await see(page, "light the beacon", "[aria-label=Plan]");
    await page.getByRole("link", { name: "Watch another" }).click();
    await page.getByRole("link", { name: /Step limit/i }).click();
    await see(page, "Step 14 of 14");
    const commands = await page.locator(".command").allTextContents();
    expect(commands).toEqual(["take lanthorn", "light lanthorn", "east", ...Array(11).fill("wait")]);
  });

  it("gives up a hidden tab's connection, and catches up when it is shown", async () => {
    const { page, server } = await visit("#/watch");
    const { id } = (await server.api("/watches", { game: "lamplighter", agent: "random" })).body;
    await page.goto(`${server.url}/#/watch/${id}`);
    await see(page, "The fog came into Nether Wick");
    const setHidden = (value: boolean) =>
      page.evaluate((value) => {
        Object.defineProperty(document, "hidden", { value, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
      }, value);
    const closed = page.waitForEvent("requestfailed", (request) => request.url().endsWith("/events"));
    await Promise.all([closed, setHidden(true)]);
    await server.api(`/watches/${id}/control`, { action: "play", command: "east" });
    await setHidden(false);
    await see(page, "Cobble Lane", ".running-head");
  });

  describeWith([sharedData], "in a game that the explorer cannot finish", () => {
    it("shows a model's advice, as text", async () => {
      const model = await startModelServer((_, call) =>
        call === 0 ? `from start: say ${MARKUP}` : "No idea.",
      );
      onTestFinished(model.close);
      const env = { LANTHORN_GAMES: sharedPath("games") };
      const { page } = await visit("#/watch", { args: ["--model", model.model], env });
      await page.locator("select[name=game]").selectOption("zork1");
      await page.getByRole("radio", { name: /^explorer/ }).check();
      await page.getByLabel("Model to consult").fill(model.model);
      await page.getByLabel("Seconds to search").fill("10");
      await press(page, "Open the game");
      await press(page, "Start");
      await see(page, "Call 2 · no advice");
      await page.getByText("Call 1 · 1 plan").click();
      await see(page, MARKUP);
      await audit(page, "advice");
    });
  });

  it("runs the explorer with no model, and says how to set one for the rest", async () => {
    const { page } = await visit("#/watch");
    await page.getByRole("radio", { name: /^llm/ }).check();
    await see(page, "lanthorn serve --model");
    await page.getByRole("radio", { name: /^explorer/ }).check();
    await page.getByLabel("Seconds to search").fill("100");
    await press(page, "Open the game");
    await press(page, "Start");
    await see(page, "Quay", ".map");
    await see(page, "Best score found");
    await page.getByRole("img", { name: /The best score is [1-9]/ }).waitFor({ timeout: 90_000 });
    await press(page, "Stop");
    await page.getByRole("link", { name: "Watch another" }).waitFor();
    await see(page, /Score [1-9]\d* of 100/, ".running-head");
  });
});
