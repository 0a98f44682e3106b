import { readFileSync } from "node:fs";
import { createEnvironment } from "../../environment/index.js";
import { sha256 } from "../../files/sha256.js";
import { findEntry, isInstalled, openGame, openGameFromBytes, storyPath } from "../../game/index.js";
import { identifyStory } from "../../game/open-game.js";
import { type FoundTask, type TaskSource, UNLISTED_SEED } from "./task-source.js";

/** An intact catalog game is known by its hash alone. */
function intactStory(name: string) {
  const entry = findEntry(name);
  if (!entry || !isInstalled(entry) || sha256(readFileSync(storyPath(entry))) !== entry.sha256) return null;
  return { name: entry.name, hash: entry.sha256, file: storyPath(entry), entry };
}

/** Opening a game compiles and probes it, which it does not need in order to be listed. */
export async function findStory(name: string): Promise<FoundTask> {
  const story = intactStory(name) ?? (await identifyStory(name));
  return {
    name: story.name,
    sha256: story.hash,
    file: findEntry(name) ? null : story.file,
    seed: story.entry?.seed ?? UNLISTED_SEED,
    storyFile: story.file,
  };
}

export const stories: TaskSource = {
  holds: ({ sha256 }, { envSha256 }) => sha256 !== null && !envSha256,
  async open({ name, sha256: hash, file }, request, { story }) {
    const game = story ? openGameFromBytes(story, { name }) : await openGame(file ?? name);
    if (game.hash !== hash)
      throw new Error(`The story file of ${name} is not the one that was recorded: its hash differs.`);
    return { environment: await createEnvironment(game, request), taskIndex: 0 };
  },
};
