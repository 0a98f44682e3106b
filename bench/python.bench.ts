// The Python package beside Jericho: one script, run with either import. It compares every walkthrough, then
// times every Nth game of the alphabet (--every), each in new processes on one core. Both libraries get
// --warm-up seconds of the same work before each measure. --games a,b picks games. Ctrl-C prints what is done.
import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { parseArgs, promisify } from "node:util";
import { pythonWithLanthorn } from "../test/python-package.js";
import { printDifferences, type Trace } from "./python-differences.js";
import { figure, geometricMean, printTable } from "./support/figures.js";
import { peerPython } from "./support/peer.js";
import { type Walkthrough, walkthroughs } from "./support/reference.js";

const MEASURES = [
  ["step", "`step`", "≥ 2×"],
  ["batch", "A step in a batch of 64", "≥ 6×"],
  ["valid", "`get_valid_actions`", "≥ 80×"],
  ["loop", "Valid actions, then a step", "≥ 50×"],
  ["cold", "`step` in a process's first walkthrough", ""],
  ["first", "A process's first `get_valid_actions`", ""],
] as const;
type Seconds = Record<(typeof MEASURES)[number][0], number>;

const { values } = parseArgs({
  options: {
    games: { type: "string" },
    every: { type: "string" },
    states: { type: "string", default: "2" },
    "warm-up": { type: "string", default: "2.5" },
  },
});
const games = walkthroughs(values.games);
const every = Number(values.every ?? (values.games ? 1 : 7));
const sample = games.filter((_, i) => i % every === 0);
const pythons = { jericho: peerPython(), lanthorn: await pythonWithLanthorn("bench") };
const stop = new AbortController();

async function ask<Answer>(library: keyof typeof pythons, task: string, played: Walkthrough[]) {
  const script = fileURLToPath(new URL("python_peer.py", import.meta.url));
  const args = ["-W", "ignore", script, library, task, values["warm-up"], values.states];
  const running = promisify(execFile)(pythons[library], args, { maxBuffer: 1 << 28, signal: stop.signal });
  running.child.stdin?.end(
    JSON.stringify(played.map(({ path, steps }) => [path, steps.map(({ command }) => command)])),
  );
  return JSON.parse((await running).stdout) as Answer[];
}

const [theirs, ours] = await Promise.all([
  ask<Trace>("jericho", "trace", games),
  ask<Trace>("lanthorn", "trace", games),
]);
printDifferences(games, theirs, ours);

const timings: [jericho: Seconds, lanthorn: Seconds][] = [];
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => stop.abort());
try {
  for (const game of sample) {
    const [slow] = await ask<Seconds>("jericho", "measure", [game]);
    const [fast] = await ask<Seconds>("lanthorn", "measure", [game]);
    timings.push([slow, fast]);
    const ratios = MEASURES.map(([key]) => `${key} ${figure(slow[key] / fast[key])}×`);
    console.log(`${game.game}: ${ratios.join(", ")}`);
  }
} catch (error) {
  console.error(stop.signal.aborted ? "Cut short." : error);
  process.exitCode = 1;
}

console.log(
  `\nTimed ${timings.length} of ${sample.length} games, after ${values["warm-up"]} s of warm-up.\n`,
);
if (timings.length > 0) {
  printTable(
    ["Measure", "Jericho, µs", "Lanthorn, µs", "Target", "Figure"],
    MEASURES.map(([key, name, target]) => {
      const [slow, fast] = [0, 1].map((side) => geometricMean(timings.map((pair) => pair[side][key])) * 1e6);
      return [name, slow, fast, target, `${figure(slow / fast)}×`];
    }),
  );
}
