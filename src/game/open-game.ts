import { existsSync, readFileSync, statSync } from "node:fs";
import { parse, resolve } from "node:path";
import { isOffline } from "../files/download.js";
import { sha256 } from "../files/sha256.js";
import { loadStory, type Story, StoryFormatError } from "../zmachine/index.js";
import { keepCode } from "./cache/story-cache.js";
import { type CatalogEntry, DEFAULT_GAME, findEntry, findEntryByHash } from "./catalog/catalog.js";
import { downloadGame } from "./catalog/download-game.js";
import { GameNotFoundError } from "./catalog/game-not-found-error.js";
import { overrides } from "./catalog/overrides.js";
import { isInstalled, storyPath } from "./catalog/story-path.js";
import { factsOf } from "./detect/facts.js";
import { Game, type ResetOptions } from "./game.js";
import { Referee } from "./judging/referee.js";
import { namedFault } from "./named-fault.js";
import { freshSeed } from "./seed.js";
import { Surroundings } from "./surroundings/surroundings.js";

export interface GameOptions extends ResetOptions {
  /** False switches the catalog's overrides off. Its facts, such as the intro, still apply. */
  overrides?: boolean;
}

export interface OpenGameOptions extends GameOptions {
  /** Called before a catalog game is fetched. By default a notice goes to standard error. */
  onDownload?: (entry: CatalogEntry) => void;
}

/** Blorb files carry pictures and sound, so this is far above the Z-machine's own limit. */
const LARGEST_FILE_MB = 256;

const announceDownload = (entry: CatalogEntry) =>
  console.error(`Fetching ${entry.title} to ${storyPath(entry)} ...`);

function start(story: Story, fallbackName: string, file: string | null, options: GameOptions): Game {
  const entry = findEntryByHash(story.hash) ?? null;
  const name = entry?.name ?? fallbackName;
  const override = (entry && options.overrides !== false && overrides[entry.name]) || {};
  keepCode(story);
  try {
    const facts = factsOf(story, entry?.intro ?? []);
    const referee = new Referee(facts, override, entry?.maxScore ?? null);
    const game = new Game({ name, file, entry, story, referee, surroundings: new Surroundings(facts) });
    game.reset({ seed: options.seed ?? freshSeed(), intro: options.intro });
    return game;
  } catch (error) {
    throw namedFault(error, name);
  }
}

function readStory(file: string, expected: CatalogEntry | undefined): Story {
  const bytes = readFileSync(file);
  // Seeds, intros and published scores hold for one release only.
  if (expected && sha256(bytes) !== expected.sha256) {
    const remedy = `Run "lanthorn games download ${expected.name}" to replace it, or open it by its path.`;
    throw new StoryFormatError(`${file} is damaged, or is not the catalog's release. ${remedy}`);
  }
  try {
    return loadStory(bytes);
  } catch (error) {
    throw error instanceof StoryFormatError ? new StoryFormatError(`${file}: ${error.message}`) : error;
  }
}

/** Opens a story held in memory. A catalog game is recognised by its content. */
export const openGameFromBytes = (bytes: Uint8Array, options: GameOptions & { name?: string } = {}): Game =>
  start(loadStory(bytes), options.name ?? "story", null, options);

async function findStory(nameOrPath: string, options: OpenGameOptions = {}) {
  const entry = findEntry(nameOrPath);
  if (entry && !isInstalled(entry)) {
    if (!isOffline()) (options.onDownload ?? announceDownload)(entry);
    await downloadGame(entry);
  }
  const file = entry ? storyPath(entry) : resolve(nameOrPath);
  const stats = existsSync(file) ? statSync(file) : null;
  if (!stats?.isFile()) throw new GameNotFoundError(nameOrPath);
  if (stats.size > LARGEST_FILE_MB * 2 ** 20) {
    throw new StoryFormatError(`${file} is over ${LARGEST_FILE_MB} MB, too large for a story file.`);
  }
  return { story: readStory(file, entry), file };
}

/** What `openGame` would open, found without running it. */
export async function identifyStory(nameOrPath: string) {
  const { story, file } = await findStory(nameOrPath);
  const entry = findEntryByHash(story.hash);
  return { name: entry?.name ?? parse(file).name, hash: story.hash, file, entry };
}

/** Opens a catalog game, which is fetched on first use, or a story file. The game is already reset. */
export async function openGame(
  nameOrPath: string = DEFAULT_GAME,
  options: OpenGameOptions = {},
): Promise<Game> {
  const { story, file } = await findStory(nameOrPath, options);
  return start(story, parse(file).name, file, options);
}
