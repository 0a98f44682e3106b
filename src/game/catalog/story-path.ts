import { existsSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gamesDirectory } from "../directories.js";
import { bundledGame, type CatalogEntry } from "./catalog.js";

/** Where a known game's story file is, or will be once it is fetched. */
export const storyPath = (entry: CatalogEntry): string =>
  entry.name === bundledGame.name
    ? fileURLToPath(new URL(`../../../stories/${entry.file}`, import.meta.url))
    : join(gamesDirectory(), entry.file);

export const isInstalled = (entry: CatalogEntry): boolean => existsSync(storyPath(entry));
