import { existsSync, readFileSync } from "node:fs";
import { gunzipSync, gzipSync } from "node:zlib";
import { writeWhole } from "../../../files/write-whole.js";
import type { Search } from "../search/search.js";
import { Packer } from "./packer.js";
import type { Packet } from "./packet.js";
import { unpack } from "./unpack.js";

const FORMAT = "lanthorn-explorer-archive";
const VERSION = 1;

interface Saved {
  format: typeof FORMAT;
  version: number;
  game: string;
  /** The story's hash. */
  story: string;
  seed: number;
  /** The snapshot that every path starts from. */
  start: string;
  found: Packet;
}

/** Writes all that a search has found, as gzipped JSON. */
export function saveArchive(search: Search, file: string): void {
  const { game, origin } = search.cursor;
  const saved: Saved = {
    format: FORMAT,
    version: VERSION,
    game: game.name,
    story: game.hash,
    seed: origin.snapshot.seed,
    start: origin.snapshot.toJSON(),
    found: new Packer(search).pack(),
  };
  try {
    writeWhole(file, gzipSync(JSON.stringify(saved), { level: 1 }));
  } catch (cause) {
    throw new Error(`The explorer's archive cannot be written to ${file}: ${(cause as Error).message}`, {
      cause,
    });
  }
}

/** Goes on from a saved archive. A new one is written at once, so that a bad path costs no search. */
export function openArchive(search: Search, file: string): void {
  if (!existsSync(file)) {
    saveArchive(search, file);
    return;
  }
  const { game, origin } = search.cursor;
  const saved = read(file);
  const refuse = (reason: string) =>
    new Error(`${file} ${reason}. Name another file to start a new archive.`);
  if (saved?.format !== FORMAT) throw refuse("is not an explorer's archive, or is damaged");
  if (saved.version !== VERSION) throw refuse(`has format ${saved.version}, and only ${VERSION} can be read`);
  if (saved.story !== game.hash) throw refuse(`is the archive of another story, ${saved.game}`);
  if (saved.seed !== origin.snapshot.seed)
    throw refuse(`was searched with the game's seed ${saved.seed}, not ${origin.snapshot.seed}`);
  if (game.deserialize(saved.start).toJSON() !== origin.snapshot.toJSON())
    throw refuse("starts from another state of the game");
  unpack(search, saved.found);
}

function read(file: string): Saved | null {
  try {
    return JSON.parse(gunzipSync(readFileSync(file)).toString());
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "EACCES") throw error;
    return null;
  }
}
