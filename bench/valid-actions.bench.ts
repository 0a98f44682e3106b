// The time of validActions beside Jericho's get_valid_actions, on the same states, in CPU time.
// Options: --games a,b  --states N (a game; 10 is all)  --warm-up SECONDS  --resume FILE (keeps Jericho's times between runs)
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { openGame, validActions } from "lanthorn";
import { figure, geometricMean, median, printTable } from "./support/figures.js";
import { startPeer } from "./support/peer.js";
import { readReference, walkthroughs } from "./support/reference.js";

const { values: options } = parseArgs({
  options: {
    games: { type: "string" },
    states: { type: "string", default: "1" },
    "warm-up": { type: "string", default: "1.5" },
    resume: { type: "string" },
  },
});
/** Its multiples spread evenly over a walkthrough, however many there are. */
const GOLDEN_RATIO = (1 + Math.sqrt(5)) / 2;
const EARLY_CALLS = 10;
const { resume } = options;
const theirTimes: Record<string, number> =
  resume && existsSync(resume) ? JSON.parse(readFileSync(resume, "utf8")) : {};
const peer = startPeer(new URL("valid_actions_peer.py", import.meta.url));

function milliseconds(work: () => void) {
  const start = process.cpuUsage();
  const began = performance.now();
  work();
  const { user, system } = process.cpuUsage(start);
  // The clock counts other programs' time, and the CPU time counts V8's background threads.
  return Math.min(performance.now() - began, (user + system) / 1000);
}

const rows = [];
for (const { game: name, path, seed, steps } of walkthroughs(options.games)) {
  const commands = steps.map(({ command }) => command);
  const all = readReference<{ step: number }[]>(`valid-actions/${name}.json`).map(({ step }) => step);
  const count = Math.min(Number(options.states), all.length);
  const timed = Array.from(
    { length: count },
    (_, index) => all[Math.floor(((index + 0.5) * all.length) / count)],
  );

  const game = await openGame(path, { seed });
  const states = commands.map((command) => {
    const before = game.snapshot();
    game.step(command);
    return before;
  });
  const timeAt = (step: number) => {
    game.restore(states[step]);
    return milliseconds(() => validActions(game));
  };
  // The first call reads the story, and V8 warms up on states that are not timed. No call reuses an answer.
  const others = [...states.keys()].filter((step) => !timed.includes(step));
  const timeOther = (call: number) => timeAt(others[Math.floor(((call * GOLDEN_RATIO) % 1) * others.length)]);
  const first = timeOther(0);
  const warmUp: number[] = [];
  const until = performance.now() + 1000 * Number(options["warm-up"]);
  do warmUp.push(timeOther(warmUp.length + 1));
  while (performance.now() < until);
  const early = geometricMean(warmUp.slice(0, EARLY_CALLS));
  const ours = geometricMean(timed.map(timeAt));

  for (const step of timed) {
    theirTimes[`${name} ${step}`] ??= await peer.ask<number>({
      path,
      seed,
      commands: commands.slice(0, step),
    });
    if (resume) writeFileSync(resume, JSON.stringify(theirTimes));
  }
  const theirs = geometricMean(timed.map((step) => theirTimes[`${name} ${step}`]));
  rows.push({ name, theirs, ours, ratio: theirs / ours, first, early });
}
await peer.stop();

printTable(
  ["Game", "Jericho, ms", "Lanthorn, ms", "Times faster", "First call, ms", "Next 10, ms"],
  rows.map(({ name, theirs, ours, ratio, first, early }) => [name, theirs, ours, ratio, first, early]),
);
const slowest = rows.reduce((a, b) => (b.ratio < a.ratio ? b : a));
const [theirs, ours] = [
  geometricMean(rows.map((row) => row.theirs)),
  geometricMean(rows.map((row) => row.ours)),
];
printTable(
  ["Measure", "Target", "Figure"],
  [
    [
      `Valid actions after ${options["warm-up"]} s on other states, geometric mean`,
      "≥ 100× Jericho",
      `${figure(theirs / ours)}× (${figure(ours)} ms, ${figure(theirs)} ms)`,
    ],
    ["Valid actions, worst game", "≥ 20× Jericho", `${figure(slowest.ratio)}× (${slowest.name})`],
    ["First call on a story, median", "", `${figure(median(rows.map(({ first }) => first)))} ms`],
    ["The next 10 calls, geometric mean", "", `${figure(geometricMean(rows.map(({ early }) => early)))} ms`],
  ],
);
