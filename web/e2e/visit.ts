import { join } from "node:path";
import axe from "axe-core";
import type { Browser, Page } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { launchChromium } from "../../test/programs/chromium.js";
import { serveLanthorn } from "../../test/programs/web-server.js";

/** If it were ever parsed as HTML, it would leave elements with the id "planted". */
export const MARKUP = "<script id=planted>alert(1)</script><img id=planted src=x onerror=alert(2)>";

const LAPTOP = { width: 1280, height: 800 };
const PHONE = { width: 360, height: 740 };

/** Gives the function that starts a server and opens a page of it. A script error or a breach of the policy fails the test. */
export function useChromium() {
  let browser: Browser;
  beforeAll(async () => {
    browser = await launchChromium();
  });
  afterAll(() => browser.close());

  return async (route: string, options?: Parameters<typeof serveLanthorn>[0]) => {
    const server = await serveLanthorn(options);
    const page = await browser.newPage({ viewport: LAPTOP });
    const faults: string[] = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on(
      "console",
      (message) => /Content Security|Trusted/.test(message.text()) && faults.push(message.text()),
    );
    onTestFinished(async () => {
      const planted = await page.locator("#planted").count();
      await page.close();
      await server.stop();
      expect({ faults, planted }).toEqual({ faults: [], planted: 0 });
    });
    await page.goto(`${server.url}/${route}`);
    return { page, server };
  };
}

export const press = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).click();

export const see = (page: Page, text: string | RegExp, within = "main") =>
  page.locator(within).getByText(text).first().waitFor();

export async function type(page: Page, text: string) {
  await page.locator(".command-line input").fill(text);
  await page.keyboard.press("Enter");
}

/** No serious finding from axe and no sideways scroll, on a laptop by day and a phone by night. LANTHORN_SCREENSHOTS names a folder for pictures. */
export async function audit(page: Page, name: string) {
  await page.evaluate(axe.source);
  for (const [viewport, colorScheme] of [
    [PHONE, "dark"],
    [LAPTOP, "light"],
  ] as const) {
    await page.setViewportSize(viewport);
    await page.emulateMedia({ colorScheme });
    const { violations }: axe.AxeResults = await page.evaluate("axe.run({ resultTypes: ['violations'] })");
    const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
    expect(
      serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${name}, ${colorScheme}, ${id}: ${html}`)),
    ).toEqual([]);
    expect(await page.evaluate("document.documentElement.scrollWidth")).toBeLessThanOrEqual(viewport.width);
    const folder = process.env.LANTHORN_SCREENSHOTS;
    if (folder) await page.screenshot({ path: join(folder, `${name}-${colorScheme}.png`) });
  }
}
