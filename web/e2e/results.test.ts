import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { startModelServer } from "../../test/model-server.js";
import { describeWith } from "../../test/needs.js";
import { browser } from "../../test/programs/chromium.js";
import { audit, press, see, useChromium } from "./visit.js";

describeWith([browser], "Results", () => {
  const visit = useChromium();

  it("lists and compares runs, and scrubs and continues a trajectory", async () => {
    const { page, server } = await visit("#/results");
    await see(page, "There are no runs yet");
    for (const [name, steps] of [
      ["short", "5"],
      ["long run é", "20"],
    ]) {
      const out = join(server.home, "runs", name);
      const options = ["--games", "lamplighter", "--agent", "random", "--trials", "3", "--threads", "1"];
      expect(await server.run("eval", ...options, "--max-steps", steps, "--out", out)).toBe(0);
    }
    await page.reload();
    await see(page, "2 runs in");
    await audit(page, "runs");

    await press(page, "Compare");
    await see(page, "long run é minus short");
    expect(
      await page.getByLabel("Differences", { exact: true }).locator("tr.total td").last().textContent(),
    ).toBe("3");
    await see(page, "5 to 5", "[aria-label='Games of short']");
    await audit(page, "comparison");

    await page
      .getByLabel("Episodes of long run é")
      .getByRole("link", { name: "lamplighter, trial 1" })
      .click();
    await see(page, "Step 20 of 20");
    const commands = await page.locator(".command").allTextContents();
    await page.getByRole("slider").fill("7");
    await see(page, "Step 7 of 20");
    expect(await page.locator(".command").allTextContents()).toEqual(commands.slice(0, 7));
    await audit(page, "trajectory");

    await press(page, "Continue from here");
    await page.getByLabel("Most steps").fill("2");
    await press(page, "Continue");
    await press(page, "Resume");
    await see(page, "Step 9 of 9");
    expect((await page.locator(".command").allTextContents()).slice(0, 7)).toEqual(commands.slice(0, 7));
  });

  it("lists an ablation as it runs, says why an episode failed, and continues only what can go on", async () => {
    let release = () => {};
    const held = new Promise<void>((resolve) => (release = resolve));
    const fatalWalk = ["take lanthorn", "east", "north", "north", "west"];
    const other = await startModelServer(async ({ model, messages }) => {
      if (model === "refusing") return { status: 422 };
      if (model === "walking") return fatalWalk[(messages.length - 2) / 2];
      await held;
      return "ACTION: look";
    });
    const own = await startModelServer(() => "wait");
    onTestFinished(other.close);
    onTestFinished(own.close);
    const { page, server } = await visit("#/results", { args: ["--model", own.model] });
    const evaluate = (name: string, game: string, ...options: string[]) =>
      server.run(
        "eval",
        "--games",
        game,
        "--trials",
        "1",
        "--out",
        join(server.home, "runs", name),
        "--model",
        `compatible:${name}@${other.url}`,
        ...options,
      );

    const ablation = evaluate(
      "parts",
      "lamplighter",
      "--agent",
      "llm",
      "--max-steps",
      "1",
      "--ablate",
      "planner",
    );
    await see(page, "Running", "tr");
    await page.getByRole("link", { name: "parts/full" }).click();
    await page.getByRole("link", { name: "lamplighter, trial 0" }).click();
    await see(page, "still being played");
    release();
    await see(page, "Step 1 of 1");
    await see(page, "Step limit", ".finis");
    await ablation;
    await page.goto(`${server.url}/#/results`);
    await page.getByRole("link", { name: "parts/without-planner" }).click();
    await page.getByRole("link", { name: "lamplighter, trial 0" }).click();
    await see(page, "Step 1 of 1");

    await Promise.all([
      evaluate("refusing", "lamplighter", "--agent", "chat"),
      evaluate("walking", "lamplighter", "--agent", "chat"),
      evaluate("tale", "campaign", "--agent", "chat", "--max-steps", "1"),
    ]);
    await page.goto(`${server.url}/#/results`);
    await see(page, "Failed", "tr");
    await audit(page, "runs-states");
    await page.goto(`${server.url}/#/results/refusing`);
    await see(page, "HTTP 422");
    expect(await page.locator(".plot").isVisible()).toBe(false);
    await page.getByRole("link", { name: "lamplighter, trial 0" }).click();
    await see(page, /The episode failed.*HTTP 422/, "[role=alert]");
    await audit(page, "trajectory-failed");

    const button = page.getByRole("button", { name: "Continue from here" });
    await page.goto(`${server.url}/#/results/tale`);
    await page.getByRole("link", { name: /^campaign.*trial 0/ }).click();
    await see(page, "but not continued");
    expect(await button.count()).toBe(0);

    await page.goto(`${server.url}/#/results/walking/lamplighter/0`);
    await see(page, "The game is over here");
    expect(await button.isDisabled()).toBe(true);
    await page.getByRole("slider").fill("4");
    await button.dblclick();
    await see(page, "which this server was not started with", "dialog");
    await press(page, "Continue");
    await press(page, "Step");
    await see(page, "Step 5 of");
    expect(await page.locator(".command").last().textContent()).toBe("wait");
  });
});
