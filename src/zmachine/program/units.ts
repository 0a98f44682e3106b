import { type Site, unpackSite } from "../runtime/frame.js";
import type { Story } from "../story/story.js";

/** Names a compiled function: a routine by its packed address, or a continuation by a negative number. */
export type Key = number;

export const continuationKey = (site: number, depth: number): Key => -1 - (16 * site + depth);
export const resumptionOf = (key: Key): [Site, number] => [
  unpackSite(Math.floor((-1 - key) / 16)),
  (-1 - key) % 16,
];

/** What a story's module is linked from. */
export interface Units {
  /** Entries of the code section: the core's functions, then one for each key. */
  code: Uint8Array;
  keys: Key[];
  /** Whether it holds all that could be found, rather than only what has run. */
  isWhole: boolean;
  /** What the code was compiled by, as `Profile` packs it. */
  profile: Uint8Array;
}

/** Keeps bytes between processes. It must give back only what this very build wrote for the story, and whole. */
export interface Cache {
  read(): Uint8Array | null;
  isWritable(): boolean;
  write(bytes: Uint8Array): void;
}

const caches = new WeakMap<Story, Cache>();

/** Call it before the story's first machine is made. */
export function cacheCode(story: Story, cache: Cache): void {
  caches.set(story, cache);
}

export const canStore = (story: Story): boolean => caches.get(story)?.isWritable() ?? false;

// The layout: as 64-bit floats `isWhole`, the count of keys, the code's length and the keys; the code; the profile.
const FIELDS = 3;

export function storeUnits(story: Story, { code, keys, isWhole, profile }: Units): void {
  const numbers = Float64Array.from([Number(isWhole), keys.length, code.length, ...keys]);
  caches.get(story)?.write(Buffer.concat([new Uint8Array(numbers.buffer), code, profile]));
}

export function loadUnits(story: Story): Units | null {
  const stored = caches.get(story)?.read();
  if (!stored) return null;
  const numbers = (count: number) => new Float64Array(new Uint8Array(stored.subarray(0, 8 * count)).buffer);
  const [isWhole, count, codeBytes] = numbers(FIELDS);
  const codeAt = 8 * (FIELDS + count);
  return {
    code: stored.subarray(codeAt, codeAt + codeBytes),
    keys: Array.from(numbers(FIELDS + count).subarray(FIELDS)),
    isWhole: isWhole === 1,
    profile: stored.subarray(codeAt + codeBytes),
  };
}
