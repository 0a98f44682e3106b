import { existsSync } from "node:fs";
import { join } from "node:path";
import { gamesDirectory } from "../../files/directories.js";
import { packageFile } from "../../files/package-files.js";
import { bundledGame, type CatalogEntry } from "./catalog.js";

/** Where a known game's story file is, or will be once it is fetched. */
export const storyPath = (entry: CatalogEntry): string =>
  entry.name === bundledGame.name ? packageFile(`stories/${entry.file}`) : join(gamesDirectory(), entry.file);

export const isInstalled = (entry: CatalogEntry): boolean => existsSync(storyPath(entry));
