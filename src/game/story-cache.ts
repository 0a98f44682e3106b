import { readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { crc32 } from "node:zlib";
import { cacheDirectory } from "../files/directories.js";
import { writeWhole } from "../files/write-whole.js";
import { type Cache, cacheCode, fillCache, type Story } from "../zmachine/index.js";

/** The build defines this as a hash of the code. Code that runs from its source keeps no cache. */
declare const BUILD_ID: string | undefined;
const CHECKSUM_BYTES = 4;
const MOST_FILES = 600;
const MOST_UNWRITTEN = 16;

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

/** By path. */
const unwritten = new Map<string, () => void>();

function flush(): void {
  for (const write of unwritten.values()) {
    try {
      write();
    } catch {
      // The next process works it out again.
    }
  }
  unwritten.clear();
}

/** A file that keeps what this build worked out about a story. A missing, read-only or damaged one costs time only. */
export function storyCache(story: Story, kind: "code" | "facts" | "world"): Cache {
  if (typeof BUILD_ID === "undefined") return { read: () => null, write: () => {} };
  const folder = join(cacheDirectory(), "stories");
  const name = `${story.hash.slice(0, 32)}-${BUILD_ID}.${kind}`;
  // The name is summed too, so that one file cannot stand in for another.
  const checksumOf = (content: Uint8Array) => crc32(content, crc32(name));
  let isNew = true;
  return {
    read() {
      try {
        const file = readFileSync(join(folder, name));
        const content = file.subarray(CHECKSUM_BYTES);
        isNew = false;
        return file.readUInt32LE() === checksumOf(content) ? content : null;
      } catch {
        return null;
      }
    },
    write(content) {
      unwritten.set(join(folder, name), () => {
        const file = Buffer.concat([Buffer.alloc(CHECKSUM_BYTES), content]);
        file.writeUInt32LE(checksumOf(content));
        writeWhole(join(folder, name), file);
        if (isNew) prune(folder);
        isNew = false;
      });
      // Detection writes each fact as it finds it, so those wait for the last.
      if (kind === "facts" && unwritten.size < MOST_UNWRITTEN) setImmediate(flush).unref();
      else flush();
    },
  };
}

/** The stories opened last, oldest first. */
const opened = new Set<Story>();
const STORIES_FILLED = 64;

/** Gives a story's code a cache. What has run is compiled for it when the process ends, so that no player waits. */
export function keepCode(story: Story): void {
  if (typeof BUILD_ID === "undefined") return;
  if (opened.size === 0) {
    process.once("exit", () => {
      flush();
      opened.forEach(fillCache);
    });
  }
  if (!opened.delete(story)) cacheCode(story, storyCache(story, "code"));
  opened.add(story);
  const [oldest] = opened;
  if (opened.size > STORIES_FILLED) opened.delete(oldest);
}
