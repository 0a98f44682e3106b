// The engine beside Jericho, over the walkthroughs. Options: --games a,b  --seconds N (of warm-up for each game)
import { execFileSync } from "node:child_process";
import { parseArgs } from "node:util";
import { type Game, openGame, type Snapshot } from "lanthorn";
import { figure, geometricMean, median, printTable } from "./support/figures.js";
import { peerPython, startPeer } from "./support/peer.js";
import { type Walkthrough, walkthroughs } from "./support/reference.js";

const { values: options } = parseArgs({
  options: { games: { type: "string" }, seconds: { type: "string", default: "2" } },
});
/** Each side's figure is the median of at least this many passes, over at least this long. */
const TIMED_PASSES = 5;
const TIMED_SECONDS = 0.3;
const SNAPSHOT_ROUNDS = 500;
const STARTS = 2;

/** Times are in microseconds. */
interface Row {
  name: string;
  cold: number;
  warm: number;
  jericho: number;
  snapshot: { time: number; bytes: number };
  theirSnapshot: number;
}

function microseconds(work: () => void): number {
  const start = performance.now();
  work();
  return (performance.now() - start) * 1000;
}

function timePass(game: Game, { steps, game: name }: Walkthrough): number {
  game.reset();
  const time = microseconds(() => {
    for (const { command } of steps) game.step(command);
  });
  if (game.score !== steps.at(-1)?.score) throw new Error(`${name} ended on the wrong score.`);
  return time / steps.length;
}

function timePasses(game: Game, walkthrough: Walkthrough, seconds: number): number[] {
  const end = performance.now() + seconds * 1000;
  const times: number[] = [];
  while (times.length < TIMED_PASSES || performance.now() < end) times.push(timePass(game, walkthrough));
  return times;
}

/** Each round snapshots a turn that was just played and restores an older state, so that neither is free. */
function timeSnapshots(game: Game, { steps }: Walkthrough): { time: number; bytes: number } {
  game.reset();
  const half = steps.length >> 1;
  for (const { command } of steps.slice(0, half)) game.step(command);
  const before = game.snapshot();
  const times = Array.from({ length: SNAPSHOT_ROUNDS }, () => {
    game.step(steps[half].command);
    return microseconds(() => {
      game.snapshot();
      game.restore(before);
    });
  });
  return { time: median(times), bytes: before.serialize().length };
}

/** Milliseconds for a new process to print the game's opening text: ours, then Jericho's. */
function timeStarts({ path }: Walkthrough): [number, number] {
  const time = (command: string, ...args: string[]) =>
    Math.min(
      ...Array.from({ length: STARTS }, () => microseconds(() => execFileSync(command, [...args, path]))),
    ) / 1000;
  const ours =
    'import { openGame } from "lanthorn"; console.log((await openGame(process.argv[1])).opening.text);';
  const theirs = "import sys, jericho; print(jericho.FrotzEnv(sys.argv[1]).reset()[0])";
  return [time(process.execPath, "--input-type=module", "-e", ours), time(peerPython(), "-c", theirs)];
}

function megabytesInUse(): number {
  // The first collection only schedules the release of buffers.
  gc?.();
  gc?.();
  const { heapUsed, external } = process.memoryUsage();
  return (heapUsed + external) / 2 ** 20;
}

async function measureMemory() {
  const [zork] = walkthroughs("zork1");
  const game = await openGame(zork.path, { seed: zork.seed });
  const empty = megabytesInUse();
  const live: Snapshot[] = [];
  while (live.length < 100_000) {
    const step = live.length % zork.steps.length;
    if (step === 0) game.reset();
    game.step(zork.steps[step].command);
    live.push(game.snapshot());
  }
  const snapshots = megabytesInUse() - empty;
  live.length = 0;
  const before = megabytesInUse();
  for (let load = 0; load < 1000; load++) (await openGame(zork.path)).step("look");
  return { snapshots, loads: megabytesInUse() - before };
}

const peer = startPeer(new URL("engine_peer.py", import.meta.url));
const rows: Row[] = [];
for (const walkthrough of walkthroughs(options.games)) {
  const { path, seed, steps } = walkthrough;
  const commands = steps.map(({ command }) => command);
  const theirs = await peer.ask<{ steps: number[]; snapshot: number }>({
    path,
    seed,
    commands,
    passes: TIMED_PASSES,
    seconds: TIMED_SECONDS,
  });
  const game = await openGame(path, { seed });
  const cold = timePass(game, walkthrough);
  timePasses(game, walkthrough, Number(options.seconds));
  const warm = median(timePasses(game, walkthrough, TIMED_SECONDS));
  const snapshot = timeSnapshots(game, walkthrough);
  rows.push({
    name: walkthrough.game,
    cold,
    warm,
    jericho: median(theirs.steps),
    snapshot,
    theirSnapshot: theirs.snapshot,
  });
}
await peer.stop();
const memory = await measureMemory();

const starts = walkthroughs(options.games).map(timeStarts);
const [ourStart, theirStart] = [0, 1].map((side) => geometricMean(starts.map((pair) => pair[side])));
const [slowStart] = starts.toSorted((a, b) => a[1] / a[0] - b[1] / b[0]);

printTable(
  ["Game", "Jericho, µs a step", "Cold", "Warm", "Ratio"],
  rows.map(({ name, jericho, cold, warm }) => [name, jericho, cold, warm, jericho / warm]),
);
const overall = (pick: (row: Row) => number) => geometricMean(rows.map(pick));
const beside = (ours: number, theirs: number, unit: string) => [
  `${figure(ours)} ${unit}`,
  `${figure(theirs)} ${unit}`,
  `${figure(theirs / ours)}×`,
];
const jericho = overall((row) => row.jericho);
const [worst] = rows.toSorted((a, b) => a.jericho / a.warm - b.jericho / b.warm);
printTable(
  ["Measure", "Lanthorn", "Jericho", "Ratio", "Target"],
  [
    [
      "Step, warm, geometric mean",
      ...beside(
        overall((row) => row.warm),
        jericho,
        "µs",
      ),
      "≥ 10×",
    ],
    [`Step, warm, lowest ratio (${worst.name})`, ...beside(worst.warm, worst.jericho, "µs"), "≥ 3×"],
    [
      "Step, cold first pass",
      ...beside(
        overall((row) => row.cold),
        jericho,
        "µs",
      ),
      "",
    ],
    [
      "Snapshot plus restore",
      ...beside(
        overall((row) => row.snapshot.time),
        overall((row) => row.theirSnapshot),
        "µs",
      ),
      "≥ 3×",
    ],
    ["Process start to first observation, geometric mean", ...beside(ourStart, theirStart, "ms"), "≥ 1×"],
    ["Process start, lowest ratio", ...beside(...slowStart, "ms"), ""],
    [
      "Serialized snapshot, median",
      `${figure(median(rows.map((row) => row.snapshot.bytes)))} bytes`,
      "",
      "",
      "≤ 3 KB",
    ],
    ["100,000 live zork1 snapshots", `${figure(memory.snapshots)} MB`, "", "", "≤ 400 MB"],
    ["Growth over 1,000 loads", `${memory.loads.toFixed(1)} MB`, "", "", "flat"],
  ],
);
