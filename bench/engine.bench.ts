// The engine beside Jericho, over the walkthroughs, in new processes for each game.
// Options: --games a,b  --seconds N (of warm-up for each game)  --resume FILE (keeps each finished game)
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { openGame, type Snapshot } from "lanthorn";
import { figure, geometricMean, mean, median, printTable } from "./support/figures.js";
import { askNewProcess, resumable, withEmptyCache } from "./support/new-process.js";
import { peerPython } from "./support/peer.js";
import { type Walkthrough, walkthroughs } from "./support/reference.js";

const { values: options } = parseArgs({
  options: {
    games: { type: "string" },
    seconds: { type: "string", default: "2" },
    resume: { type: "string" },
  },
});
const EARLY_PASSES = 10;
/** The warm figure is the median pass over at least this long. */
const TIMED_SECONDS = 0.3;
const STARTS = 2;

const MEASURES = [
  ["first", "First pass, with the cache filled", "µs", "≥ 1×"],
  ["uncached", "First pass, with no cache", "µs", ""],
  ["ten", "First ten passes, with the cache filled", "µs", "≥ 3×"],
  ["warm", "Warm", "µs", "≥ 20×, none under 6×"],
  ["start", "Process start to first observation, with the cache filled", "ms", "≥ 1.5×"],
  ["coldStart", "Process start to first observation, with no cache", "ms", "≥ 0.7×"],
  ["snapshot", "Snapshot plus restore", "µs", "≥ 10×"],
  ["warmSnapshot", "The same, after 10,000 of them", "µs", ""],
  ["pure", "`env.step`, against Jericho's pure step", "µs", "≥ 10×, none under 3×"],
] as const;
type Figures = Record<(typeof MEASURES)[number][0], number>;
type Times = Record<"early" | "warm" | "snapshots" | "pure", number[]> & { warmSnapshots?: number[] };

const python = peerPython();
const script = (path: string) => fileURLToPath(new URL(path, import.meta.url));
const OUR_START = [
  ...[process.execPath, "--input-type=module", "-e"],
  'import { openGame } from "lanthorn"; console.log((await openGame(process.argv[1])).opening.text);',
];
const THEIR_START = [python, "-c", "import sys, jericho; print(jericho.FrotzEnv(sys.argv[1]).reset()[0])"];

/** Milliseconds for a new process to print the game's opening text. */
function timeStart([program, ...args]: string[], path: string, cache?: string): number {
  const start = performance.now();
  execFileSync(program, [...args, path], { env: { ...process.env, LANTHORN_CACHE: cache } });
  return performance.now() - start;
}

const quickest = (time: () => number) => Math.min(...Array.from({ length: STARTS }, time));

const figuresOf = ({ early, warm, snapshots, warmSnapshots = snapshots, pure }: Times) => ({
  first: early[0],
  ten: mean(early),
  warm: median(warm),
  snapshot: median(snapshots),
  warmSnapshot: median(warmSnapshots),
  pure: median(pure),
});

function measure({ path, seed, steps }: Walkthrough): {
  ours: Figures;
  theirs: Figures;
  bytes: number;
  exit: number;
} {
  const request = { path, seed, commands: steps.map(({ command }) => command), passes: EARLY_PASSES };
  const theirs = figuresOf(askNewProcess<Times>([python, "-W", "ignore", script("engine_peer.py")], request));
  const theirStart = quickest(() => timeStart(THEIR_START, path));
  const coldStart = quickest(() => withEmptyCache((cache) => timeStart(OUR_START, path, cache)));
  return withEmptyCache((cache) => {
    const play = (more: object) =>
      askNewProcess<Times & { bytes: number; exit: number }>(
        [process.execPath, script("engine/play.js")],
        { ...request, lastText: steps.at(-1)?.text, ...more },
        cache,
      );
    // This one pass is what fills the cache.
    const {
      early: [uncached],
      exit,
    } = play({ passes: 1 });
    const start = quickest(() => timeStart(OUR_START, path, cache));
    const times = play({ warmUp: Number(options.seconds), seconds: TIMED_SECONDS });
    return {
      ours: { ...figuresOf(times), uncached, start, coldStart },
      theirs: { ...theirs, uncached: theirs.first, start: theirStart, coldStart: theirStart },
      bytes: times.bytes,
      exit,
    };
  });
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

const keep = resumable<ReturnType<typeof measure>>(options.resume);
const rows: (ReturnType<typeof measure> & { name: string })[] = [];
for (const walkthrough of walkthroughs(options.games))
  rows.push({ name: walkthrough.game, ...(await keep(walkthrough.game, () => measure(walkthrough))) });
const memory = await measureMemory();

const ratioOf = ({ ours, theirs }: (typeof rows)[number], key: keyof Figures) => theirs[key] / ours[key];
printTable(
  ["Game", "Jericho, µs a step", ...MEASURES.map(([key]) => key)],
  rows.map((row) => [row.name, row.theirs.warm, ...MEASURES.map(([key]) => `${figure(ratioOf(row, key))}×`)]),
);
printTable(
  [`Geometric mean of ${rows.length} games`, "Lanthorn", "Jericho", "Ratio", "Lowest", "Target"],
  MEASURES.map(([key, name, unit, target]) => {
    const [ours, theirs] = (["ours", "theirs"] as const).map((side) =>
      geometricMean(rows.map((row) => row[side][key])),
    );
    const [worst] = rows.toSorted((a, b) => ratioOf(a, key) - ratioOf(b, key));
    const lowest = `${figure(ratioOf(worst, key))}× (${worst.name})`;
    return [
      name,
      `${figure(ours)} ${unit}`,
      `${figure(theirs)} ${unit}`,
      `${figure(theirs / ours)}×`,
      lowest,
      target,
    ];
  }),
);
printTable(
  ["Measure", "Lanthorn", "Target"],
  [
    [
      "Filling the cache as the first process ends, median",
      `${figure(median(rows.map(({ exit }) => exit)))} ms`,
      "",
    ],
    ["Serialized snapshot, median", `${figure(median(rows.map(({ bytes }) => bytes)))} bytes`, "≤ 3 KB"],
    ["100,000 live zork1 snapshots", `${figure(memory.snapshots)} MB`, "≤ 400 MB"],
    ["Growth over 1,000 loads", `${memory.loads.toFixed(1)} MB`, "flat"],
  ],
);
