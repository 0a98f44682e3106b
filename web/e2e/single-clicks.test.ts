import { expect, it } from "vitest";
import { describeWith } from "../../test/needs.js";
import { browser } from "../../test/programs/chromium.js";
import { press, see, useChromium } from "./visit.js";

describeWith([browser], "A second press", () => {
  const visit = useChromium();

  it("does nothing, whether it is a click, a tap or a held Enter", async () => {
    const { page } = await visit("#/watch");
    await page.getByRole("radio", { name: /^random D/ }).check();
    await press(page, "Open the game");
    const orders: string[] = [];
    page.on(
      "request",
      (request) => request.method() === "POST" && orders.push(request.postDataJSON().action),
    );
    const step = page.getByRole("button", { name: "Step", exact: true });

    await step.dblclick({ delay: 50 });
    await page.keyboard.down("Enter");
    await page.keyboard.down("Enter");
    await page.keyboard.up("Enter");
    // As on a phone that counts every tap as the first.
    await step.evaluate((button) => {
      const tap = { bubbles: true, pointerType: "touch", detail: 1 };
      const events = ["pointerup", "click", "pointerup", "click"].map((type) => new PointerEvent(type, tap));
      for (const event of events) button.dispatchEvent(event);
    });
    await see(page, "Step 3 of");
    await press(page, "Stop");
    await see(page, "Stopped", ".finis");
    expect(orders).toEqual(["step", "step", "step", "stop"]);
  });
});
