import { join } from "node:path";
import { expect, it } from "vitest";
import { browser } from "../../test/chromium.js";
import { describeWith } from "../../test/needs.js";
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
});
