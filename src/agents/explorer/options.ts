import { availableParallelism, totalmem } from "node:os";
import { isMainThread } from "node:worker_threads";
import type { AdviceOptions } from "./advice/consultation.js";
import { LEAST_MEGABYTES } from "./archive/memory-guard.js";
import type { ExploreProgress } from "./exploration.js";
import type { Adviser } from "./search/guide.js";

const DEFAULT_SECONDS = 60;
const DEFAULT_MEGABYTES = { least: 1024, perCore: 512 };

export interface ExploreOptions extends AdviceOptions {
  /** For everything, shortening and replay included. 60, unless `searchMoves` and `searchSeed` are both given. */
  seconds?: number;
  /** A search with a limit on its moves runs on one core, so that it can be repeated. */
  searchMoves?: number;
  /** By default the game's seed. */
  searchSeed?: number;
  /** By default all of them; one when called from a worker thread. */
  cores?: number;
  /** In megabytes, for all the cores together. */
  memory?: number;
  /** A file in which the archive is kept. If it exists, the search goes on from it. */
  archive?: string;
  /** Ends the search early, with the best found so far. */
  signal?: AbortSignal;
  /** If it returns a promise the search waits for it, and its clock stands still. */
  onProgress?(progress: ExploreProgress): void | Promise<void>;
  /** Steers the search in place of `model`. */
  adviser?: Adviser;
}

/** The limits of a search, checked, with their defaults. */
export function limitsOf(options: ExploreOptions) {
  const isRepeatable = options.searchMoves !== undefined && options.searchSeed !== undefined;
  const { seconds = isRepeatable ? Infinity : DEFAULT_SECONDS, searchMoves = Infinity } = options;
  for (const [name, limit] of Object.entries({ seconds, searchMoves }))
    if (!(limit > 0)) throw new RangeError(`The explorer's ${name} must be above 0, not ${limit}.`);
  if (options.archive?.trim() === "")
    throw new RangeError("The explorer's archive needs the name of a file.");
  const { maxCalls = 0 } = options;
  if (!Number.isInteger(maxCalls) || maxCalls < 0)
    throw new RangeError(`The explorer's maxCalls must be a whole number, not ${maxCalls}.`);
  const { cores = isMainThread && searchMoves === Infinity ? coresFor(options.memory) : 1 } = options;
  if (!Number.isInteger(cores) || cores < 1)
    throw new RangeError(`The explorer's cores must be a whole number, 1 or more, not ${cores}.`);
  if (cores > 1 && searchMoves < Infinity)
    throw new RangeError(
      "A search with a limit on its moves runs on one core. Limit its seconds to use more.",
    );
  const { memory = Math.max(DEFAULT_MEGABYTES.least, DEFAULT_MEGABYTES.perCore * cores) } = options;
  if (!(memory >= LEAST_MEGABYTES * cores)) {
    const where = cores > 1 ? ` on ${cores} cores` : "";
    throw new RangeError(
      `The explorer needs ${LEAST_MEGABYTES * cores} megabytes or more${where}, not ${memory}.`,
    );
  }
  return { seconds, searchMoves, cores, megabytesPerCore: memory / cores };
}

/** Every core that there is memory for. */
function coresFor(megabytes = totalmem() / 2 ** 21) {
  return Math.max(
    1,
    Math.min(availableParallelism(), Math.floor(megabytes / DEFAULT_MEGABYTES.perCore) || 1),
  );
}
