// The explorer's scores, one game a process.
// By default every game gets 60 s with search seed 1; those with a published score, and the bundled one, also 2 and 3.
// Options: --games a,b  --seconds N  --seeds 1,2,3  --moves N  --jobs N  --resume FILE (keeps each run)
import { execFile } from "node:child_process";
import { appendFileSync, existsSync, readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { fileURLToPath } from "node:url";
import { parseArgs, promisify } from "node:util";
import type { Exploration } from "lanthorn/agents";
import { inLanes } from "../src/evaluation/in-lanes.js";
import { figure, mean, printTable } from "./support/figures.js";
import { sharedPath, walkthroughs } from "./support/reference.js";

const { values: options } = parseArgs({
  options: {
    games: { type: "string" },
    seconds: { type: "string", default: "60" },
    seeds: { type: "string" },
    moves: { type: "string", default: "800000" },
    jobs: { type: "string", default: String(availableParallelism()) },
    resume: { type: "string" },
  },
});

const MAIN = fileURLToPath(new URL("../dist/cli/main.js", import.meta.url));
const VERSION = 1;
const BUNDLED = "lamplighter";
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
  seed: number;
}

interface Run extends Job, Pick<Exploration, "moves" | "probes" | "timeline" | "won"> {
  version: number;
  budget: string;
  score: number;
  maxScore: number | null;
  steps: number;
  rooms: number;
  /** Of the whole process. */
  seconds: number;
}

const budget = `${options.seconds} s, ${options.moves} moves`;
const suite = walkthroughs().map(({ game }) => game);
const games = options.games?.split(",") ?? [...new Set([BUNDLED, ...Object.keys(PUBLISHED), ...suite])];
const seedsOf = (game: string) =>
  options.seeds?.split(",").map(Number) ?? (game in PUBLISHED || game === BUNDLED ? [1, 2, 3] : [1]);

const { resume } = options;
const finished = (resume && existsSync(resume) ? readFileSync(resume, "utf8").split("\n") : [])
  .filter(Boolean)
  .map((line): Run => JSON.parse(line))
  .filter((run) => run.version === VERSION && run.budget === budget);

async function play({ game, seed }: Job) {
  const began = performance.now();
  const limits = ["--seconds", options.seconds, "--search-moves", options.moves];
  const { stdout } = await promisify(execFile)(
    process.execPath,
    [MAIN, "run", game, "--json", "--search-seed", String(seed), ...limits],
    { env: { LANTHORN_GAMES: sharedPath("games"), ...process.env }, maxBuffer: 2 ** 28 },
  );
  const seconds = (performance.now() - began) / 1000;
  const { score, maxScore, steps, won, report } = JSON.parse(stdout);
  const { moves, probes, timeline, rooms }: Exploration = report;
  const result = { score, maxScore, steps, won, moves, probes, timeline, rooms: rooms.length, seconds };
  const run: Run = { version: VERSION, budget, game, seed, ...result };
  finished.push(run);
  if (resume) appendFileSync(resume, `${JSON.stringify(run)}\n`);
  console.error(`${game}, search seed ${seed}: ${score} of ${maxScore}`);
}

const jobs = games
  .flatMap((game) => seedsOf(game).map((seed) => ({ game, seed })))
  .sort((a, b) => a.seed - b.seed);
const runOf = (runs: Run[], job: Job) =>
  runs.find(({ game, seed }) => game === job.game && seed === job.seed);
const waiting = jobs.filter((job) => !runOf(finished, job));
const earlier = jobs.length - waiting.length;
if (resume) console.error(`${earlier} of ${jobs.length} runs are in ${resume}.`);
await inLanes(
  Number(options.jobs),
  () => waiting.shift(),
  (job) =>
    play(job).catch((error) => {
      console.error(`${job.game}, search seed ${job.seed}, failed: ${error.message}`);
      process.exitCode = 1;
    }),
);

const runsOf = (game: string) => seedsOf(game).flatMap((seed) => runOf(finished, { game, seed }) ?? []);
const meanOf = (game: string, measure: (run: Run) => number) => mean(runsOf(game).map(measure));
const scoreOf = (game: string) => meanOf(game, ({ score }) => score);
const share = ({ score, maxScore }: Run) => score / (maxScore ?? Number.NaN);
const shareOf = (game: string) => meanOf(game, (run) => Math.min(1, share(run)));
const percent = (part: number) => (Number.isNaN(part) ? "unknown" : `${(100 * part).toFixed(1)}%`);
const played = games.filter((game) => runsOf(game).length > 0);
const compared = played.filter((game) => game in PUBLISHED);
const referenced = played.filter((game) => suite.includes(game));

const reused = earlier > 0 ? ` ${earlier} of the ${jobs.length} runs are from an earlier call.` : "";
console.log(`At most ${budget} a run.${reused}\n`);
printTable(
  [
    "Game",
    "Published",
    "Mean score",
    "By search seed",
    "Maximum",
    "Share",
    "Wins",
    "Steps",
    "Rooms",
    "Moves",
    "Probes",
    "Seconds",
  ],
  played.map((game) => [
    HELD_OUT.includes(game) ? `${game} (held out)` : game,
    String(PUBLISHED[game] ?? ""),
    scoreOf(game).toFixed(1),
    runsOf(game)
      .map(({ score }) => score)
      .join(", "),
    runsOf(game)[0].maxScore ?? "unknown",
    percent(shareOf(game)),
    runsOf(game).filter(({ won }) => won).length,
    ...(["steps", "rooms", "moves", "probes", "seconds"] as const).map((key) =>
      meanOf(game, (run) => run[key]),
    ),
  ]),
);

const times = (game: string, timeOf: (run: Run) => number | undefined) =>
  runsOf(game)
    .map(timeOf)
    .map((time) => (time === undefined ? "never" : `${figure(time)} s`))
    .join(", ") || "not run";
const meanShare = (games: string[]) => (games.length > 0 ? percent(mean(games.map(shareOf))) : "not run");
const heldOut = played.filter((game) => HELD_OUT.includes(game));
const others = compared.filter((game) => game !== "zork1");
printTable(
  ["Measure", "Target", "Figure"],
  [
    [
      "zork1, mean score",
      "160; the goal is 207",
      played.includes("zork1") ? scoreOf("zork1").toFixed(1) : "not run",
    ],
    [
      "Other games at or above the published score",
      "9 of 10",
      `${others.filter((game) => scoreOf(game) >= PUBLISHED[game]).length} of ${others.length}`,
    ],
    [
      "zork1 passes 103.4, by the search's clock",
      "45 s",
      times("zork1", ({ timeline }) => timeline.find(({ score }) => score > PUBLISHED.zork1)?.seconds),
    ],
    [
      `Mean score ÷ maximum, over ${referenced.length} games`,
      "35% over 56; the goal is 50%",
      meanShare(referenced),
    ],
    [`The same, over ${heldOut.length} games kept out of tuning`, "", meanShare(heldOut)],
    [
      "Runs above the maximum, which would mean a scoring bug",
      "0",
      played.filter((game) => runsOf(game).some((run) => share(run) > 1)).join(", ") || "0",
    ],
    [
      "Winning the bundled game, whole process",
      "20 s",
      times(BUNDLED, ({ won, seconds }) => (won ? seconds : undefined)),
    ],
  ],
);
