import { randomUUID } from "node:crypto";
import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { sha256 } from "../../files/sha256.js";
import { VERSION } from "../../files/version.js";
import { totalTokens } from "../../models/model.js";
import { FORMAT_VERSION, type Manifest } from "../files/formats.js";
import { readLines } from "../files/json-lines.js";
import { isRun, RESULTS_FILE, type Run, readRun, runsDirectory } from "../files/read-run.js";
import { writeManifest } from "../files/write-manifest.js";
import { type FoundTask, fileStem } from "../tasks/task-source.js";

export interface RunPlan {
  readonly settings: Manifest["settings"];
  readonly games: readonly FoundTask[];
  /** The names of the settings and the agent's options that the user gave. */
  readonly given: readonly string[];
}

export interface PlannedEpisode {
  readonly game: FoundTask;
  readonly trial: number;
  readonly seed: number;
  readonly trajectory: string;
}

/** The episodes of one game, in order. */
export function planEpisodes(game: FoundTask, { trials, fixedSeed }: RunPlan["settings"]): PlannedEpisode[] {
  return Array.from({ length: trials }, (_, trial) => ({
    game,
    trial,
    seed: fixedSeed ? game.seed : (game.seed + trial) % 2 ** 32,
    trajectory: `episodes/${fileStem(game.name)}.${trial}.jsonl`,
  }));
}

/** Everything that must be equal for two runs to be one. Where a story file lies does not matter. */
function identity({
  settings,
  games,
  asked,
}: Pick<Run, "settings" | "games" | "asked"> | (RunPlan & { asked?: undefined })): Record<string, unknown> {
  const { agentOptions, agentImports = {}, envImports = {}, ...rest } = settings;
  const stories = games.map(({ name, sha256, seed }) => [`game ${name}`, { seed, sha256 }]);
  const files = Object.entries({ agent: agentImports, environment: envImports }).flatMap(([what, imports]) =>
    Object.entries(imports).map(([name, hash]) => [`the ${what}'s file ${name}`, hash]),
  );
  const names = games.map(({ name }) => name).sort();
  return JSON.parse(
    JSON.stringify({
      games: names,
      ...rest,
      ...asked,
      ...agentOptions,
      ...Object.fromEntries([...files, ...stories]),
    }),
  );
}

/** The same plan always gets the same folder, and so resumes. */
export function defaultFolder(plan: RunPlan): string {
  const digest = sha256(JSON.stringify({ version: VERSION, ...identity(plan) }));
  return join(runsDirectory(), `${fileStem(plan.settings.agent)}-${digest.slice(0, 8)}`);
}

const brief = (value: unknown) => JSON.stringify(value)?.replace(/^(.{100}).{2,}/, "$1…") ?? "not set";

/** The plan as the run began it. The defaults and aids of its version hold, and a hash that it never took is no difference. */
function asBegun(plan: RunPlan, run: Run): [planned: RunPlan, begun: Run] {
  const [now, then] = [plan.settings, run.settings];
  const onEnd = plan.given.includes("onEnd") || then.onEnd ? now.onEnd : undefined;
  const added = Object.entries(now.agentOptions).filter(([name]) => !plan.given.includes(name));
  const kept = Object.entries(then.agentOptions).filter(([name]) => name in now.agentOptions);
  const agentOptions = Object.fromEntries([...added, ...kept]);
  const agentImports = then.agentImports ?? now.agentImports;
  const usual = kept.filter(([name]) => !plan.given.includes(name));
  const asThen = run.versions.lanthorn !== VERSION && {
    agentOptions: { ...now.agentOptions, ...Object.fromEntries(usual) },
    aids: then.aids,
  };
  return [
    { ...plan, settings: { ...now, onEnd, ...asThen } },
    { ...run, settings: { ...then, agentOptions, agentImports } },
  ];
}

function start(folder: string, plan: RunPlan): [Run, RunPlan] {
  writeManifest({
    folder,
    format: "lanthorn-run",
    version: FORMAT_VERSION,
    id: randomUUID(),
    created: new Date().toISOString(),
    versions: { lanthorn: VERSION, node: process.versions.node },
    settings: plan.settings,
    games: plan.games.map(({ storyFile: _, ...task }) => task),
  });
  return [readRun(folder), plan];
}

const episodeFiles = (folder: string) =>
  readdirSync(join(folder, "episodes")).map((name) => `episodes/${name}`);

/** Whether it never got a step or a reply, as when the model's name or address was wrong. */
function isFalseStart({ folder, episodes, unfinished }: Run) {
  const begun = [...episodes, ...unfinished];
  const isOnlyHeader = (file: string) =>
    begun.some(({ trajectory }) => trajectory === file) && readLines(join(folder, file)).length <= 1;
  return (
    episodes.every(({ status }) => status === "failed") &&
    begun.every(({ usage }) => totalTokens(usage) === 0) &&
    episodeFiles(folder).every(isOnlyHeader)
  );
}

/**
 * Starts the run in `folder`, or finds the same run there, and gives the plan to go on by. Another run's folder is
 * refused, unless that run has nothing to lose.
 */
export function startOrResume(folder: string, wanted: RunPlan): [Run, RunPlan] {
  if (!isRun(folder)) return start(folder, wanted);
  const found = readRun(folder);
  // No episode depends on the number of trials, so a run may grow by more of them.
  const trials = Math.max(found.settings.trials, wanted.settings.trials);
  const run = { ...found, settings: { ...found.settings, trials } };
  const [plan, begun] = asBegun(wanted, run);
  const [before, now] = [begun, plan].map(identity);
  const changes = Object.keys({ ...before, ...now })
    .filter((key) => !isDeepStrictEqual(before[key], now[key]))
    .map((key) => `\n  ${key}: was ${brief(before[key])}, is now ${brief(now[key])}`);
  if (changes.length === 0) return [run, plan];
  if (isFalseStart(found)) {
    // The manifest goes last, so that a crash here leaves the old run and not a mixture.
    for (const file of [...episodeFiles(folder), RESULTS_FILE]) rmSync(join(folder, file), { force: true });
    return start(folder, wanted);
  }
  throw new Error(
    `${folder} holds a run with different settings. Choose another --out.${changes.slice(0, 5).join("")}`,
  );
}
