// The Python package beside Jericho: one script, run with either import.
// --games a,b picks games; --every N asks for valid actions in every Nth game, at --states N states of each.
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { isDeepStrictEqual, parseArgs } from "node:util";
import { pythonWithLanthorn } from "../test/python-package.js";
import { figure, geometricMean, printTable } from "./support/figures.js";
import { peerPython } from "./support/peer.js";
import { walkthroughs } from "./support/reference.js";

type Measure = "cold" | "step" | "batch" | "first" | "valid" | "loop";
type Result = Partial<Record<Measure, number>> & { trace: unknown[][] };

const { values } = parseArgs({
  options: {
    games: { type: "string" },
    every: { type: "string", default: "8" },
    states: { type: "string", default: "2" },
    seconds: { type: "string", default: "0.6" },
  },
});
const games = walkthroughs(values.games);
const jobs = games.map(({ path, steps }, i) => ({
  path,
  commands: steps.map(({ command }) => command),
  seconds: Number(values.seconds),
  states: i % Number(values.every) === 0 ? Number(values.states) : 0,
}));

function run(python: string, library: string): Result[] {
  console.error(`Playing with ${library}...`);
  const script = fileURLToPath(new URL("python_peer.py", import.meta.url));
  const input = jobs.map((job) => JSON.stringify(job)).join("\n");
  const output = execFileSync(python, ["-W", "ignore", script, library], {
    input,
    encoding: "utf8",
    maxBuffer: 1 << 28,
  });
  return output
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

const ours = run(await pythonWithLanthorn("bench"), "lanthorn");
const theirs = run(peerPython(), "jericho");

function row(name: string, measure: Measure, target: string) {
  const [jericho, lanthorn] = [theirs, ours].map((results) =>
    results.flatMap((result) => result[measure] ?? []),
  );
  const [slow, fast] = [jericho, lanthorn].map((seconds) => geometricMean(seconds) * 1e6);
  return [name, lanthorn.length, slow, fast, target, `${figure(slow / fast)}×`];
}

printTable(
  ["Measure", "Games", "Jericho, µs", "Lanthorn, µs", "Target", "Figure"],
  [
    row("`step`", "step", "≥ 2×"),
    row("A step in a batch of 64", "batch", "≥ 6×"),
    row("`get_valid_actions`", "valid", "≥ 80×"),
    row("Valid actions, then a step", "loop", "≥ 50×"),
    row("`step` in a game's first walkthrough", "cold", ""),
    row("A game's first `get_valid_actions`", "first", ""),
  ],
);

const FIELDS = ["score", "reward", "done", "victory", "game_over", "inventory"] as const;

function jerichosFault(field: string, jericho: unknown[], lanthorn: unknown[], held: number[]) {
  const [victory, inventory] = [FIELDS.indexOf("victory"), FIELDS.indexOf("inventory")];
  if (field === "game_over" && jericho[victory]) return "`game_over` is true at a victory";
  if (field === "inventory" && String(lanthorn[inventory]) === String(held))
    return "an inventory on which the reference interpreter agrees with Lanthorn";
}

const differences = new Map<string, Set<string>>();
games.forEach(({ game, steps }, g) => {
  steps.forEach(({ held }, i) => {
    const [jericho, lanthorn] = [theirs[g].trace[i], ours[g].trace[i]];
    FIELDS.forEach((field, f) => {
      if (isDeepStrictEqual(jericho[f], lanthorn[f])) return;
      const fault = jerichosFault(field, jericho, lanthorn, held);
      const kind = fault ? `Jericho's fault: ${fault}` : `Any other difference in ${field}`;
      differences.set(kind, (differences.get(kind) ?? new Set<string>()).add(game));
    });
  });
});
console.log(`Compared ${FIELDS.join(", ")} at every step of ${games.length} walkthroughs.\n`);
printTable(
  ["Difference", "Games"],
  [...differences].map(([kind, names]) => [kind, [...names].join(", ")]),
);
