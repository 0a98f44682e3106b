// The web app in Chromium, and its server under load. Options: --only browser|load, --seconds N, --games N.
import { parseArgs } from "node:util";
import { printTable } from "./support/figures.js";
import { measureBrowser } from "./web/browser.js";
import { measureLoad } from "./web/load.js";

const { values } = parseArgs({
  options: {
    only: { type: "string" },
    seconds: { type: "string", default: "60" },
    games: { type: "string", default: "200" },
  },
});

printTable(
  ["Measure", "Target", "Figure"],
  [
    ...(values.only === "load" ? [] : await measureBrowser()),
    ...(values.only === "browser" ? [] : await measureLoad(Number(values.games), Number(values.seconds))),
  ],
);
