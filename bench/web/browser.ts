import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { openGame } from "../../src/game/index.js";
import { PlaythroughStore } from "../../src/playthrough/index.js";
import { Library } from "../../src/server/library/library.js";
import { launchChromium } from "../../test/programs/chromium.js";
import { type Served, serveLanthorn } from "../../test/programs/web-server.js";
import { figure, percentile } from "../support/figures.js";
import { sharedPath, walkthroughs } from "../support/reference.js";
import { TOUR, townStory } from "./town.js";

const IN_PAGE = readFileSync(new URL("in-page.js", import.meta.url), "utf8");
const TIMED_COMMANDS = 150;
const LONG_TRANSCRIPT = 5000;

const slowest = (times: number[]) => `${figure(percentile(times, 0.95))} ms`;

async function timeCommands(page: Page, commands: string[]) {
  const times: number[] = [];
  for (const command of commands.slice(0, TIMED_COMMANDS)) {
    await page.keyboard.insertText(command);
    await page.evaluate("bench.expectReply()");
    await page.keyboard.press("Enter");
    times.push(await page.evaluate("bench.reply"));
  }
  return times;
}

/** Played here and left in the server's folder, which is far quicker than a request for each turn. */
async function longPlay({ api, home }: Served) {
  const store = new PlaythroughStore({ home });
  const library = new Library(store.uploads);
  const book = library.add(new Uint8Array(townStory()), "Town");
  const { id, playthrough } = store.begin(await openGame(library.locate(book.id)));
  for (let turn = 0; turn < LONG_TRANSCRIPT; turn++) playthrough.play(TOUR[turn % TOUR.length]);
  await api(`/plays/${id}`);
  return id;
}

export async function measureBrowser(): Promise<string[][]> {
  const server = await serveLanthorn({ env: { LANTHORN_GAMES: sharedPath("games") } });
  const browser = await launchChromium();
  async function open(route: string, selector: string) {
    await browser.contexts()[0]?.close();
    const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
    await page.addInitScript(IN_PAGE);
    await page.goto(`${server.url}/#/${route}`);
    await page.locator(selector).first().waitFor({ state: "attached" });
    return { page, shownAt: await page.evaluate<number>("bench.shownAt()") };
  }

  try {
    const library = await open("play", ".shelf");
    const bytes = await library.page.evaluate<number>("bench.transferred()");

    const [{ seed, steps }] = walkthroughs("zork1");
    const { id } = (await server.api<{ id: string }>("/plays", { game: "zork1", seed })).body;
    const zork = await open(`play/${id}`, ".turn");
    const usual = await timeCommands(
      zork.page,
      steps.map(({ command }) => command),
    );

    const { page, shownAt } = await open(`play/${await longPlay(server)}`, ".turn");
    const size = `${figure((await page.locator(".turn").count()) - 1)} turns, ${await page.locator(".room").count()} rooms`;
    const long = await timeCommands(page, [...TOUR.slice(LONG_TRANSCRIPT % TOUR.length), ...TOUR]);
    const reading = await page.evaluate<number[]>("bench.scroll('.transcript', 0, -120, 300)");
    await page.evaluate("bench.scroll('.map-pane', -9999, -9999, 1)");
    const panning = await page.evaluate<number[]>("bench.scroll('.map-pane', 10, 2, 120)");
    return [
      ["First load as sent (gzip), with fonts and data", "≤ 300 KB", `${figure(bytes / 1000)} KB`],
      ["Enter to painted reply, 95th percentile: zork1", "≤ 50 ms", slowest(usual)],
      [`The same: ${size}`, "≤ 50 ms", slowest(long)],
      [`Loading the page: ${size}`, "", `${figure(shownAt)} ms`],
      [
        "Frame time scrolling that transcript, 95th percentile",
        "smooth (16.7 ms is 60 a second)",
        slowest(reading),
      ],
      ["Frame time panning that map, 95th percentile", "smooth", slowest(panning)],
    ];
  } finally {
    await browser.close();
    await server.stop();
  }
}
