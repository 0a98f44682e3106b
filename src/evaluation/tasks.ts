import { readFileSync } from "node:fs";
import { expandGameName } from "../environment/create-environment.js";
import { createEnvironment } from "../environment/index.js";
import { sha256 } from "../game/download.js";
import { findEntry, isInstalled, openGame, openGameFromBytes, storyPath } from "../game/index.js";
import { checkSeed } from "../game/seed.js";
import { isCampaign, settingOf } from "./campaign-name.js";
import type { EnvironmentSource } from "./episode/episode.js";
import type { PlaySettings, Task, TrajectoryHeader } from "./run/formats.js";

/** For what has no benchmark seed. It is fixed, so that the same command gives the same run. */
const UNLISTED_SEED = 1;

/** A task with the story file that it is read from here. A catalog game's own `file` is `null`. */
export interface FoundTask extends Task {
  readonly storyFile: string | null;
}

export const fileStem = (name: string) => name.toLowerCase().replace(/[^\p{L}\p{N}_-]/gu, "_");

/** Opening a game compiles and probes it, which an intact catalog game does not need in order to be listed. */
function intactStory(name: string) {
  const entry = findEntry(name);
  if (!entry || !isInstalled(entry) || sha256(readFileSync(storyPath(entry))) !== entry.sha256) return null;
  return { name: entry.name, hash: entry.sha256, file: storyPath(entry), entry };
}

async function findTask(name: string, seed?: number): Promise<FoundTask> {
  if (isCampaign(name)) {
    const { findSetting } = await import("../campaign/turn/start.js");
    const campaign = `campaign:${findSetting(settingOf(name)).id}`;
    return { name: campaign, sha256: null, file: null, seed: seed ?? UNLISTED_SEED, storyFile: null };
  }
  const story = intactStory(name) ?? (await openGame(name));
  const file = findEntry(name) ? null : story.file;
  return {
    name: story.name,
    sha256: story.hash,
    file,
    seed: seed ?? story.entry?.seed ?? UNLISTED_SEED,
    storyFile: story.file,
  };
}

/** Finds, and where needed fetches, every game that is named. A game that is named twice counts once. */
export async function findTasks(names: readonly string[], seed?: number): Promise<FoundTask[]> {
  if (seed !== undefined) checkSeed(seed);
  const tasks = new Map<string, FoundTask>();
  for (const name of names.flatMap(expandGameName)) {
    const task = await findTask(name, seed);
    const twin = tasks.get(fileStem(task.name));
    if (twin && twin.sha256 !== task.sha256) {
      throw new Error(
        `${twin.storyFile} and ${task.storyFile} are different games with one name. Rename one.`,
      );
    }
    tasks.set(fileStem(task.name), twin ?? task);
  }
  if (tasks.size === 0) throw new Error("Name at least one game.");
  return [...tasks.values()];
}

/** The environment that a trajectory is played in. Without `story`, the game is found by its file or name. */
export async function openTask(
  { name, sha256: hash, file }: TrajectoryHeader["game"],
  settings: PlaySettings,
  story?: Uint8Array | null,
): Promise<EnvironmentSource> {
  const maxSteps = settings.maxSteps ?? Number.POSITIVE_INFINITY;
  if (hash === null) {
    const { createCampaignEnvironment } = await import("../campaign/environment.js");
    return (model) => createCampaignEnvironment({ setting: settingOf(name), model, maxSteps });
  }
  const game = story ? openGameFromBytes(story, { name }) : await openGame(file ?? name);
  if (game.hash !== hash)
    throw new Error(`The story file of ${name} is not the one that was recorded: its hash differs.`);
  return createEnvironment(game, { maxSteps, includeValidActions: settings.includeValidActions });
}
