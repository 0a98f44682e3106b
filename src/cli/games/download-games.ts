import { readFileSync } from "node:fs";
import { gamesDirectory } from "../../files/directories.js";
import { sha256 } from "../../files/sha256.js";
import {
  type CatalogEntry,
  catalog,
  downloadGame,
  findEntry,
  GameNotFoundError,
  isInstalled,
  storyPath,
} from "../../game/index.js";

const PARALLEL_FETCHES = 4;

function entryNamed(name: string): CatalogEntry {
  const entry = findEntry(name);
  if (!entry) throw new GameNotFoundError(name);
  return entry;
}

const isIntact = (entry: CatalogEntry) =>
  isInstalled(entry) && sha256(readFileSync(storyPath(entry))) === entry.sha256;

/** Fetches with a line of progress for each file. One failure does not stop the others. */
export async function downloadGames(names: string[]): Promise<void> {
  const wanted = names.length > 0 ? [...new Set(names.map(entryNamed))] : catalog;
  const missing = wanted.filter((entry) => !isIntact(entry));
  const failures: Error[] = [];
  const queue = missing.values();
  let finished = 0;

  const fetchInTurn = async () => {
    for (const entry of queue) {
      const failure = await downloadGame(entry).then(
        () => null,
        (error: Error) => error,
      );
      if (failure) failures.push(failure);
      console.error(`[${++finished}/${missing.length}] ${entry.name}${failure ? " failed" : ""}`);
    }
  };
  await Promise.all(Array.from({ length: PARALLEL_FETCHES }, fetchInTurn));

  console.log(`${wanted.length - failures.length} of ${wanted.length} games are in ${gamesDirectory()}.`);
  if (failures.length === 1) throw failures[0];
  if (failures.length > 1)
    throw new Error(`${failures.length} games failed. The first: ${failures[0].message}`);
}
