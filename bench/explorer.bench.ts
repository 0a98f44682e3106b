// The explorer's scores, one game a process. Every path is replayed and audited for repeated awards.
// By default each of the 56 games gets 60 s on one core, with search seed 1.
// Options: --games a,b  --folder DIR (its stories, in place of the suite)  --seconds N  --seeds 1,2,3
//          --cores N (for each run)  --jobs N (runs at once)  --resume FILE (keeps each run)
//          --model NAME (to advise, in at most 25 calls a run)  --timeout N (seconds for a call)
import { execFile } from "node:child_process";
import { appendFileSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join, parse } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs, promisify } from "node:util";
import { openGame } from "lanthorn";
import type { Exploration } from "lanthorn/agents";
import { inLanes } from "../src/evaluation/in-lanes.js";
import { auditAwards } from "./explorer/audit-awards.js";
import { mean, printTable } from "./support/figures.js";
import { walkthroughs } from "./support/reference.js";

const { values: options } = parseArgs({
  options: {
    games: { type: "string" },
    folder: { type: "string" },
    seconds: { type: "string", default: "60" },
    seeds: { type: "string", default: "1" },
    cores: { type: "string", default: "1" },
    jobs: { type: "string" },
    resume: { type: "string" },
    model: { type: "string" },
    timeout: { type: "string", default: "120" },
  },
});

const MAIN = fileURLToPath(new URL("../dist/cli/main.js", import.meta.url));
const VERSION = 2;
const PUBLISHED: Record<string, number> = {
  zork1: 103.4,
  zork3: 5,
  deephome: 77.7,
  ludicorp: 78.8,
  balances: 24,
  pentari: 70,
  detective: 346.7,
  library: 30,
  temple: 13,
  ztuu: 29.3,
  enchanter: 61.7,
};

/** No setting of the search was chosen on these: every second of the other games, by name. */
const HELD_OUT =
  `acorncourt adventureland anchor ballyhoo cutthroat enter hhgg huntdark inhumane karn lostpig moonlit
  night partyfoul plundered seastalker snacktime spellbrkr theatre tryst205 wishbringer zenon`.split(/\s+/);

interface Job {
  game: string;
  path: string;
  searchSeed: number;
}

interface Run extends Job, Pick<Exploration, "commands" | "score" | "moves" | "probes" | "timeline" | "won"> {
  version: number;
  budget: string;
  seed: number;
  maxScore: number | null;
  rooms: number;
  /** Of the whole process. */
  seconds: number;
}

const { folder, resume, model } = options;
const budget = `${options.seconds} s on ${options.cores} core${options.cores === "1" ? "" : "s"}${model ? `, advised by ${model},` : ""}`;
const stories = folder
  ? readdirSync(folder)
      .filter((file) => /\.(z[1-8]|zblorb)$/.test(file))
      .map((file) => ({ game: parse(file).name, path: join(folder, file) }))
      .filter(({ game }) => options.games?.split(",").includes(game) ?? true)
  : walkthroughs(options.games).map(({ game, path }) => ({ game, path }));
const jobs = options.seeds
  .split(",")
  .flatMap((seed) => stories.map((story) => ({ ...story, searchSeed: Number(seed) })));

const finished = (resume && existsSync(resume) ? readFileSync(resume, "utf8").split("\n") : [])
  .filter((line) => line.endsWith("}"))
  .map((line): Run => JSON.parse(line))
  .filter((run) => run.version === VERSION && run.budget === budget);
const runOf = (job: Job) =>
  finished.find(({ path, searchSeed }) => path === job.path && searchSeed === job.searchSeed);

async function play(job: Job) {
  const began = performance.now();
  const limits = [
    "--seconds",
    options.seconds,
    "--cores",
    options.cores,
    "--search-seed",
    String(job.searchSeed),
  ];
  const gameSeed = folder ? ["--seed", "1"] : [];
  const advice = model ? ["--model", model, "--timeout", options.timeout] : [];
  const { stdout } = await promisify(execFile)(
    process.execPath,
    [MAIN, "run", job.path, "--json", ...limits, ...gameSeed, ...advice],
    { maxBuffer: 2 ** 28 },
  );
  const seconds = (performance.now() - began) / 1000;
  const { seed, score, maxScore, won, commands, report } = JSON.parse(stdout);
  const { moves, probes, timeline, rooms }: Exploration = report;
  const result = {
    seed,
    score,
    maxScore,
    won,
    commands,
    moves,
    probes,
    timeline,
    rooms: rooms.length,
    seconds,
  };
  const run: Run = { version: VERSION, budget, ...job, ...result };
  finished.push(run);
  if (resume) appendFileSync(resume, `\n${JSON.stringify(run)}`);
  console.error(`${job.game}, search seed ${job.searchSeed}: ${score} of ${maxScore}`);
}

const waiting = jobs.filter((job) => !runOf(job));
const earlier = jobs.length - waiting.length;
await inLanes(
  Number(options.jobs ?? Math.max(1, Math.floor(availableParallelism() / Number(options.cores)))),
  () => waiting.shift(),
  (job) =>
    play(job).catch((error) => {
      console.error(`${job.game}, search seed ${job.searchSeed}, failed: ${error.message}`);
      process.exitCode = 1;
    }),
);

const runs = jobs.flatMap((job) => runOf(job) ?? []);
const faults: string[] = [];
for (const run of runs) {
  const { score, repeats } = auditAwards(await openGame(run.path, { seed: run.seed }), run.commands);
  const found = [
    ...repeats,
    ...(score === run.score ? [] : [`replays to ${score}, not ${run.score}`]),
    ...((run.score ?? 0) > (run.maxScore ?? Infinity) ? ["scores above the maximum"] : []),
  ];
  faults.push(...found.map((fault) => `${run.game}, search seed ${run.searchSeed}: ${fault}`));
}

const runsOf = (game: string) => runs.filter((run) => run.game === game);
const meanOf = (game: string, measure: (run: Run) => number) => mean(runsOf(game).map(measure));
const shareOf = (game: string) =>
  meanOf(game, ({ score, maxScore }) => Math.min(1, (score ?? Number.NaN) / (maxScore || Number.NaN)));
const percent = (part: number) => (Number.isNaN(part) ? "unknown" : `${(100 * part).toFixed(1)}%`);
const games = [...new Set(runs.map(({ game }) => game))];
const isHeldOut = (game: string) => !folder && HELD_OUT.includes(game);

console.log(
  `At most ${budget} a run.${earlier > 0 ? ` ${earlier} of the ${jobs.length} runs are from an earlier call.` : ""}\n`,
);
printTable(
  [
    "Game",
    "Published",
    "By search seed",
    "Maximum",
    "Share",
    "Wins",
    "Steps",
    "Rooms",
    "Moves/s",
    "Probes/s",
    "Seconds",
  ],
  games.map((game) => [
    isHeldOut(game) ? `${game} (held out)` : game,
    String(PUBLISHED[game] ?? ""),
    runsOf(game)
      .map(({ score }) => score ?? "none")
      .join(", "),
    runsOf(game)[0].maxScore ?? "unknown",
    percent(shareOf(game)),
    runsOf(game).filter(({ won }) => won).length,
    meanOf(game, ({ commands }) => commands.length),
    meanOf(game, ({ rooms }) => rooms),
    meanOf(game, ({ moves, seconds }) => moves / seconds),
    meanOf(game, ({ probes, seconds }) => probes / seconds),
    meanOf(game, ({ seconds }) => seconds),
  ]),
);

const meanShare = (games: string[], which: string) => {
  const shares = games.map(shareOf).filter((share) => !Number.isNaN(share));
  return shares.length > 0
    ? [[`Mean score ÷ maximum, over ${shares.length} ${which}`, percent(mean(shares))]]
    : [];
};
printTable(
  ["Measure", "Figure"],
  [
    ...meanShare(games, "games with a maximum"),
    ...meanShare(games.filter(isHeldOut), "games kept out of tuning"),
    ["Runs won", `${runs.filter(({ won }) => won).length} of ${jobs.length}`],
    ["Faults that the audit found", String(faults.length)],
  ],
);
for (const fault of faults) console.log(fault);
if (faults.length > 0) process.exitCode = 1;
