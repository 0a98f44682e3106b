import { type Cache, cacheCode, fillCache, type Story } from "../../zmachine/index.js";
import { cacheFile } from "./cache-file.js";

/** The build defines this as a hash of the code. Code that runs from its source keeps no cache. */
declare const BUILD_ID: string | undefined;
/** Given by load-script.ts, where that has loaded this code. */
declare const keepBytecode: (() => void) | undefined;

const NO_CACHE: Cache = { read: () => null, isWritable: () => false, write: () => {} };
const MOST_UNWRITTEN = 16;
const STORIES_FILLED = 64;
/** After so long, a process that is ending compiles no further story. Later processes get to the rest. */
const FILLING_MS = 250;

const unwritten = new Map<Cache, Uint8Array>();

function flush(): void {
  for (const [file, content] of unwritten) file.write(content);
  unwritten.clear();
}

/** A file that keeps what this build worked out about a story. */
export function storyCache(story: Story, kind: "code" | "facts" | "world"): Cache {
  if (typeof BUILD_ID === "undefined") return NO_CACHE;
  const file = cacheFile(`${story.hash.slice(0, 32)}-${BUILD_ID}.${kind}`);
  if (kind !== "facts") return file;
  return {
    ...file,
    // Detection writes each fact as it finds it, so those wait for the last.
    write(content) {
      unwritten.set(file, content);
      if (unwritten.size < MOST_UNWRITTEN) setImmediate(flush).unref();
      else flush();
    },
  };
}

/** The stories opened last, oldest first. */
const opened = new Set<Story>();

function fillAtExit(): void {
  flush();
  if (typeof keepBytecode !== "undefined") keepBytecode();
  const deadline = Date.now() + FILLING_MS;
  for (const story of opened) if (Date.now() < deadline) fillCache(story);
}

/** Gives a story's code a cache. What has run is compiled for it when the process ends, so that no player waits. */
export function keepCode(story: Story): void {
  if (typeof BUILD_ID === "undefined") return;
  if (opened.size === 0) process.once("exit", fillAtExit);
  if (!opened.delete(story)) cacheCode(story, storyCache(story, "code"));
  opened.add(story);
  const [oldest] = opened;
  if (opened.size > STORIES_FILLED) opened.delete(oldest);
}
