import { createHash, randomUUID } from "node:crypto";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { writeWhole } from "../../game/write-whole.js";
import { type FoundTask, fileStem } from "../tasks.js";
import { VERSION } from "../version.js";
import { FORMAT_VERSION, type Manifest } from "./formats.js";
import { isRun, MANIFEST_FILE, type Run, readRun, runsDirectory } from "./read-run.js";

export interface Plan {
  readonly settings: Manifest["settings"];
  readonly games: readonly FoundTask[];
}

export interface PlannedEpisode {
  readonly game: FoundTask;
  readonly trial: number;
  readonly seed: number;
  readonly trajectory: string;
}

/** The episodes of one game, in order. */
export function planEpisodes(game: FoundTask, { trials, fixedSeed }: Plan["settings"]): PlannedEpisode[] {
  return Array.from({ length: trials }, (_, trial) => ({
    game,
    trial,
    seed: fixedSeed ? game.seed : (game.seed + trial) % 2 ** 32,
    trajectory: `episodes/${fileStem(game.name)}.${trial}.jsonl`,
  }));
}

/** Everything that must be equal for two runs to be one. Where a story file lies does not matter. */
function identity(
  { settings: { agentOptions, ...settings }, games }: Plan | Run,
  version: string,
): Record<string, unknown> {
  const stories = games.map(({ name, sha256, seed }) => [`game ${name}`, { seed, sha256 }]);
  const names = games.map(({ name }) => name).sort();
  return JSON.parse(
    JSON.stringify({ version, games: names, ...settings, ...agentOptions, ...Object.fromEntries(stories) }),
  );
}

/** The same plan always gets the same folder, and so resumes. */
export function defaultFolder(plan: Plan): string {
  const digest = createHash("sha256")
    .update(JSON.stringify(identity(plan, VERSION)))
    .digest("hex");
  return join(runsDirectory(), `${fileStem(plan.settings.agent)}-${digest.slice(0, 8)}`);
}

const brief = (value: unknown) => JSON.stringify(value)?.replace(/^(.{100}).{2,}/, "$1…") ?? "not set";

/** Starts the run in `folder`, or finds the same run there. Another run's folder is refused. */
export function startOrResume(folder: string, plan: Plan): Run {
  if (!isRun(folder)) {
    const manifest: Manifest = {
      format: "lanthorn-run",
      version: FORMAT_VERSION,
      id: randomUUID(),
      created: new Date().toISOString(),
      versions: { lanthorn: VERSION, node: process.versions.node },
      settings: plan.settings,
      games: plan.games.map(({ storyFile: _, ...task }) => task),
    };
    writeWhole(join(folder, MANIFEST_FILE), `${JSON.stringify(manifest, null, 2)}\n`);
  }
  const run = readRun(folder);
  const [before, now] = [identity(run, run.versions.lanthorn), identity(plan, VERSION)];
  const changes = Object.keys({ ...before, ...now })
    .filter((key) => !isDeepStrictEqual(before[key], now[key]))
    .map((key) => `\n  ${key}: was ${brief(before[key])}, is now ${brief(now[key])}`);
  if (changes.length === 0) return run;
  throw new Error(
    `${folder} holds a run with different settings. Choose another --out.${changes.slice(0, 5).join("")}`,
  );
}
