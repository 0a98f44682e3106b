// npm run bench -- evaluation [--only step,late,suite,same,workers,model] [--games a,b] [--seconds N]
import { parseArgs } from "node:util";
import { sameEverywhere, slowModel, suite, twoWorkers } from "./evaluation/runs.js";
import { stepAgainstJericho, stepLateInAnEpisode } from "./evaluation/step-speed.js";
import { printTable } from "./support/figures.js";
import { sharedPath } from "./support/reference.js";

const { only, games, seconds } = parseArgs({
  options: {
    only: { type: "string" },
    games: { type: "string" },
    seconds: { type: "string", default: "60" },
  },
}).values;
process.env.LANTHORN_GAMES ??= sharedPath("games");

const measures: Record<string, () => Promise<string[][]>> = {
  step: () => stepAgainstJericho(games),
  late: stepLateInAnEpisode,
  suite: () => suite(games),
  same: () => sameEverywhere(games),
  workers: () => twoWorkers(Number(seconds)),
  model: slowModel,
};

const rows = [];
for (const name of only?.split(",") ?? Object.keys(measures)) {
  if (!measures[name])
    throw new Error(`There is no measure "${name}". Choose from: ${Object.keys(measures)}.`);
  console.error(`Measuring ${name}...`);
  rows.push(...(await measures[name]()));
}
printTable(["Measure", "Target", "Figure"], rows);
