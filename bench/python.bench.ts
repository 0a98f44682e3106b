// The Python package beside Jericho: one script, run with either import, on a core each and in a new process for
// each game. It compares the walkthroughs and times them.
// Options: --games a,b  --states N (a game, for valid actions; 0 leaves them out)  --warm-up SECONDS
//   --limit SECONDS (a longer call of Jericho's for valid actions is stopped, and counts as that long)
//   --resume FILE (keeps each finished game, so that a stopped run goes on)
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { pythonWithLanthorn } from "../test/python/python-package.js";
import { printDifferences, type Trace } from "./python-differences.js";
import { figure, geometricMean, printTable } from "./support/figures.js";
import { peerPython, startPeer } from "./support/peer.js";
import { walkthroughs } from "./support/reference.js";

const ALL_MEASURES = [
  ["step", "`step`, warm", "≥ 5×"],
  ["together", "A step in a batch of 64, all at the same place", "≥ 6×"],
  ["spread", "A step in a batch of 64, spread over the walkthrough", "≥ 10×"],
  ["valid", "`get_valid_actions`", "≥ 80×"],
  ["loop", "Valid actions, then a step", "≥ 50×"],
  ["cold", "`step` in a process's first 2,000, with the cache filled", "≥ 1.5×"],
] as const;
type Measure = (typeof ALL_MEASURES)[number][0];
/** Seconds, in a list where there is a figure for each sampled state. */
type Result = Record<Measure, number | number[]> & { trace: Trace; cut: boolean };

const { values: options } = parseArgs({
  options: {
    games: { type: "string" },
    states: { type: "string", default: "1" },
    "warm-up": { type: "string", default: "2" },
    limit: { type: "string", default: "120" },
    resume: { type: "string" },
  },
});
const { resume } = options;
const MEASURES = ALL_MEASURES.filter(
  ([key]) => options.states !== "0" || (key !== "valid" && key !== "loop"),
);
const games = walkthroughs(options.games);
const kept: Record<string, Result> =
  resume && existsSync(resume) ? JSON.parse(readFileSync(resume, "utf8")) : {};

async function measure(library: "jericho" | "lanthorn", python: string): Promise<Result[]> {
  const peer = startPeer(new URL("python_peer.py", import.meta.url), python);
  const results = [];
  for (const { game, path, steps } of games) {
    const key = `${library} ${game}`;
    console.error(key in kept ? `${key}: from ${resume}` : key);
    kept[key] ??= await peer.ask<Result>({
      library,
      path,
      commands: steps.map(({ command }) => command),
      warm_up: Number(options["warm-up"]),
      samples: Number(options.states),
      // Stopping one of our own calls would flatter us.
      limit: library === "jericho" ? Number(options.limit) : null,
    });
    if (resume) writeFileSync(resume, JSON.stringify(kept));
    results.push(kept[key]);
  }
  await peer.stop();
  return results;
}

const ourPython = await pythonWithLanthorn("bench");
const [theirs, ours] = await Promise.all([measure("jericho", peerPython()), measure("lanthorn", ourPython)]);

/** Jericho's and Lanthorn's microseconds on a game, over the states that both have timed. */
function microseconds(key: Measure, game: number): number[] {
  const sides = [theirs, ours].map((side) => [side[game][key]].flat());
  return sides.map((seconds) => geometricMean(seconds.slice(0, sides[0].length)) * 1e6);
}
const ratio = ([slow, fast]: number[]) => `${figure(slow / fast)}×`;

printTable(
  ["Game", ...MEASURES.map(([key]) => key)],
  games.map(({ game }, g) => [game, ...MEASURES.map(([key]) => ratio(microseconds(key, g)))]),
);
printDifferences(
  games,
  theirs.map(({ trace }) => trace),
  ours.map(({ trace }) => trace),
);
printTable(
  ["Measure", "Jericho, µs", "Lanthorn, µs", "Target", "Figure"],
  MEASURES.map(([key, name, target]) => {
    const means = [0, 1].map((side) => geometricMean(games.map((_, g) => microseconds(key, g)[side])));
    return [name, ...means, target, ratio(means)];
  }),
);
const cut = theirs.filter((result) => result.cut).length;
console.log(`Jericho's valid actions were stopped at ${options.limit} s in ${cut} of ${games.length} games.`);
