import { accessSync, constants, mkdirSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { crc32 } from "node:zlib";
import { cacheDirectory } from "../../files/directories.js";
import { writeWhole } from "../../files/write-whole.js";
import type { Cache } from "../../zmachine/index.js";

const CHECKSUM_BYTES = 4;
const MOST_FILES = 600;

/** Drops the half that was written longest ago. */
function prune(folder: string): void {
  const names = readdirSync(folder);
  if (names.length <= MOST_FILES) return;
  const files = names
    .map((name) => join(folder, name))
    .map((path) => ({ path, age: -statSync(path).mtimeMs }));
  for (const { path } of files.sort((a, b) => a.age - b.age).slice(MOST_FILES / 2))
    rmSync(path, { force: true });
}

function orNull<Result>(attempt: () => Result): Result | null {
  try {
    return attempt();
  } catch {
    return null;
  }
}

/** A file of the cache. A missing, read-only or damaged one costs time only: the next process works it out again. */
export function cacheFile(name: string): Cache {
  const folder = join(cacheDirectory(), "stories");
  // The name is summed too, so that one file cannot stand in for another.
  const checksumOf = (content: Uint8Array) => crc32(content, crc32(name));
  let isNew = true;
  return {
    read: () =>
      orNull(() => {
        const file = readFileSync(join(folder, name));
        const content = file.subarray(CHECKSUM_BYTES);
        isNew = false;
        return file.readUInt32LE() === checksumOf(content) ? content : null;
      }),
    isWritable: () =>
      orNull(() => {
        mkdirSync(folder, { recursive: true });
        accessSync(folder, constants.W_OK);
      }) !== null,
    write: (content) =>
      orNull(() => {
        const file = Buffer.concat([Buffer.alloc(CHECKSUM_BYTES), content]);
        file.writeUInt32LE(checksumOf(content));
        writeWhole(join(folder, name), file, { waits: false });
        if (isNew) prune(folder);
        isNew = false;
      }),
  };
}
