// The time of validActions beside Jericho's get_valid_actions, on the same states, in CPU time and in a new process
// for each game. Options: --games a,b  --early N (a process's first states)  --states N (a game, warm; 10 is all)
//   --warm-up SECONDS  --resume FILE (keeps Jericho's times, which take seconds a state, between runs)
//   --peers N (Jerichos at once)  --budget SECONDS (of Jericho's on a game's first states; the rest are estimated)
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { figure, geometricMean, mean, printTable } from "./support/figures.js";
import { askNewProcess, resumable, withEmptyCache } from "./support/new-process.js";
import { startPeer } from "./support/peer.js";
import { readReference, walkthroughs } from "./support/reference.js";

const { values: options } = parseArgs({
  options: {
    games: { type: "string" },
    early: { type: "string", default: "20" },
    states: { type: "string", default: "1" },
    "warm-up": { type: "string", default: "1.5" },
    resume: { type: "string" },
    peers: { type: "string", default: "1" },
    budget: { type: "string", default: "Infinity" },
  },
});
/** Milliseconds for each state. */
type Times = Record<"early" | "warm", number[]>;

const MEASURES: [string, string, (times: Times) => number][] = [
  [
    `A process's first ${options.early} states, geometric mean`,
    "≥ 100×",
    ({ early }) => geometricMean(early),
  ],
  ["The same states, arithmetic mean", "", ({ early }) => mean(early)],
  ["The first call alone, with the cache filled", "", ({ early }) => early[0]],
  [
    `Warm: after ${options["warm-up"]} s on other states`,
    "≥ 300×, none under 40×",
    ({ warm }) => geometricMean(warm),
  ],
];

const cases = walkthroughs(options.games).map(({ game: name, path, seed, steps }) => {
  const commands = steps.map(({ command }) => command);
  const all = readReference<{ step: number }[]>(`valid-actions/${name}.json`).map(({ step }) => step);
  const count = Math.min(Number(options.states), all.length);
  const timed = Array.from(
    { length: count },
    (_, index) => all[Math.floor(((index + 0.5) * all.length) / count)],
  );
  return { name, path, seed, commands, timed, earlyCount: Math.min(Number(options.early), commands.length) };
});

const keep = resumable<number>(options.resume);
const theirTimes = new Map<string, Times>();
let estimated = 0;

/** Takes games from the queue until it is empty. */
async function timeJericho(queue: typeof cases) {
  const peer = startPeer(new URL("valid_actions_peer.py", import.meta.url));
  for (let next = queue.pop(); next; next = queue.pop()) {
    const { name, path, seed, commands, timed, earlyCount } = next;
    const timeAt = (step: number) =>
      keep(`${name} ${step}`, () => peer.ask<number>({ path, seed, commands: commands.slice(0, step) }));
    const steps = Array.from({ length: earlyCount }, (_, step) => step);
    const measured = new Map<number, number>();
    const distance = (step: number) =>
      Math.min(...[...measured.keys()].map((other) => Math.abs(other - step)));
    // Each state is the farthest from those before it, so however few the budget allows, they are spread out.
    for (let step = 0, spent = 0; !measured.has(step) && spent < 1000 * Number(options.budget); ) {
      const time = await timeAt(step);
      measured.set(step, time);
      spent += time;
      [step] = steps.toSorted((a, b) => distance(b) - distance(a));
    }
    estimated += earlyCount - measured.size;
    const early = steps.map(
      (step) => measured.get(step - distance(step)) ?? measured.get(step + distance(step)) ?? 0,
    );
    const warm = [];
    for (const step of timed) warm.push(await timeAt(step));
    theirTimes.set(name, { early, warm });
  }
  await peer.stop();
}
const queue = cases.toReversed();
await Promise.all(Array.from({ length: Number(options.peers) }, () => timeJericho(queue)));

// Our side runs alone, once Jericho has finished.
const ourSide = [process.execPath, fileURLToPath(new URL("engine/valid-actions.js", import.meta.url))];
const rows = cases.map(({ name, ...states }) => {
  const ours = withEmptyCache((cache) => {
    const request = { ...states, warmUp: Number(options["warm-up"]) };
    // An earlier process has played the game and asked once, which fills the cache.
    askNewProcess(ourSide, { ...request, earlyCount: 1, timed: [], warmUp: 0 }, cache);
    return askNewProcess<Times>(ourSide, request, cache);
  });
  return { name, ours, theirs: theirTimes.get(name) as Times };
});

const ratioOf = ({ ours, theirs }: (typeof rows)[number], pick: (times: Times) => number) =>
  pick(theirs) / pick(ours);
printTable(
  ["Game", "First states", "Their mean", "First call", "Warm"],
  rows.map((row) => [row.name, ...MEASURES.map(([, , pick]) => `${figure(ratioOf(row, pick))}×`)]),
);
printTable(
  [`Geometric mean of ${rows.length} games`, "Lanthorn, ms", "Jericho, ms", "Ratio", "Lowest", "Target"],
  MEASURES.map(([name, target, pick]) => {
    const [ours, theirs] = (["ours", "theirs"] as const).map((side) =>
      geometricMean(rows.map((row) => pick(row[side]))),
    );
    const [worst] = rows.toSorted((a, b) => ratioOf(a, pick) - ratioOf(b, pick));
    return [
      name,
      ours,
      theirs,
      `${figure(theirs / ours)}×`,
      `${figure(ratioOf(worst, pick))}× (${worst.name})`,
      target,
    ];
  }),
);
if (estimated > 0)
  console.log(`Jericho's time at ${estimated} first states is that of the nearest one measured.`);
