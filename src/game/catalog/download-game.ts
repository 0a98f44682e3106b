import { download } from "../../files/download.js";
import type { CatalogEntry } from "./catalog.js";
import { storyPath } from "./story-path.js";

const SOURCE =
  "https://raw.githubusercontent.com/BYU-PCCL/z-machine-games/bfd7544aa1f50549fc327bd4eb3bc8144bfd80ea/jericho-game-suite";
const LIMITS = { maxBytes: 1024 * 1024, timeoutSeconds: 120 };

export class DownloadError extends Error {
  override name = "DownloadError";
  readonly game: string;
  /** Where the file belongs. */
  readonly path: string;

  constructor(entry: CatalogEntry, cause: Error) {
    const path = storyPath(entry);
    const remedy = `Get ${SOURCE}/${entry.file} by hand and save it as ${path}`;
    super(`Could not fetch ${entry.name}: ${cause.message}. ${remedy}`, { cause });
    this.game = entry.name;
    this.path = path;
  }
}

/** Fetches a catalog game into the games folder, and returns its path. */
export async function downloadGame(entry: CatalogEntry): Promise<string> {
  const folder = (process.env.LANTHORN_MIRROR?.trim() || SOURCE).replace(/\/+$/, "");
  try {
    await download(`${folder}/${entry.file}`, storyPath(entry), { ...LIMITS, sha256: entry.sha256 });
  } catch (error) {
    throw new DownloadError(entry, error as Error);
  }
  return storyPath(entry);
}
