import { createHash } from "node:crypto";
import { writeWhole } from "../write-whole.js";
import type { CatalogEntry } from "./catalog.js";
import { storyPath } from "./story-path.js";

const SOURCE =
  "https://raw.githubusercontent.com/BYU-PCCL/z-machine-games/bfd7544aa1f50549fc327bd4eb3bc8144bfd80ea/jericho-game-suite";
const TIMEOUT_MS = 60_000;
/** Twice the largest story that the Z-machine can address. */
const LARGEST_FILE = 1024 * 1024;

export class DownloadError extends Error {
  override name = "DownloadError";
  readonly game: string;
  /** Where the file belongs. */
  readonly path: string;

  constructor(entry: CatalogEntry, reason: string) {
    const path = storyPath(entry);
    super(
      `Could not fetch ${entry.name}: ${reason}. Get ${SOURCE}/${entry.file} by hand and save it as ${path}.`,
    );
    this.game = entry.name;
    this.path = path;
  }
}

export const isOffline = (): boolean => !/^(0|false|)$/i.test(process.env.LANTHORN_OFFLINE?.trim() ?? "");

export const sha256 = (bytes: Uint8Array): string => createHash("sha256").update(bytes).digest("hex");

async function fetchFile(file: string): Promise<Uint8Array> {
  const folder = (process.env.LANTHORN_MIRROR?.trim() || SOURCE).replace(/\/+$/, "");
  const url = new URL(`${folder}/${file}`);
  // fetch would refuse too, but would repeat the password in its message.
  if (url.username || url.password) throw new Error("LANTHORN_MIRROR may not hold a user name or password");
  const response = await fetch(url, { signal: AbortSignal.timeout(TIMEOUT_MS) });
  if (!response.ok || !response.body) throw new Error(`${url.host} answered with status ${response.status}`);
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of response.body) {
    size += chunk.length;
    if (size > LARGEST_FILE) throw new Error(`${url.host} sent more than any story file holds`);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** Fetches a catalog game into the games folder, checks it, and returns its path. */
export async function downloadGame(entry: CatalogEntry): Promise<string> {
  if (isOffline()) throw new DownloadError(entry, "LANTHORN_OFFLINE is set");
  try {
    const bytes = await fetchFile(entry.file);
    if (sha256(bytes) !== entry.sha256) throw new Error("the file's SHA-256 is not the catalog's");
    writeWhole(storyPath(entry), bytes);
    return storyPath(entry);
  } catch (error) {
    const { message, cause, code } = error as NodeJS.ErrnoException;
    if (code === "ERR_INVALID_URL") throw new DownloadError(entry, "LANTHORN_MIRROR is not a URL");
    throw new DownloadError(
      entry,
      cause instanceof Error && cause.message ? `${message} (${cause.message})` : message,
    );
  }
}
