import { getHeapStatistics } from "node:v8";
import type { Game } from "../../../game/index.js";
import { PAGE_SIZE } from "../../../zmachine/index.js";
import type { Archive } from "./archive.js";

export const LEAST_MEGABYTES = 256;

const MEGABYTE = 2 ** 20;
/** Node.js and the program before a search, and with the compiled story and what is learned of it. */
const FIXED_MEGABYTES = { before: 100, after: 200 };
/** A state's text and path, and its snapshot, which grows with the story's dynamic memory. */
const STATE_BYTES = { fixed: 4096, perPage: 32 };
/** The heap grows to several times what is alive before it is collected. */
const HEAP_SLACK = 4;
/** The shares of the cap at which the archive is halved, and at which the search must end. */
const ALARM = { shrink: 0.85, stop: 0.95 };

function heapMegabytes() {
  const { total_physical_size, external_memory } = getHeapStatistics();
  return (total_physical_size + external_memory) / MEGABYTE;
}

/** Keeps a search within its memory. It watches this thread's heap, as other searches may share the process. */
export class MemoryGuard {
  readonly #atStart = heapMegabytes();
  #hasShrunk = false;
  isFull = false;

  constructor(private readonly megabytes: number) {}

  /** How many states should fit. It is worked out, not measured, so that a search can be repeated. */
  capacityFor(game: Game): number {
    const bytes = STATE_BYTES.fixed + STATE_BYTES.perPage * Math.ceil(game.story.staticBase / PAGE_SIZE);
    return Math.floor(((this.megabytes - FIXED_MEGABYTES.after) * MEGABYTE) / (HEAP_SLACK * bytes));
  }

  /** Measures, for when the estimate was too hopeful. */
  check(archive: Archive): void {
    const share = (FIXED_MEGABYTES.before + heapMegabytes() - this.#atStart) / this.megabytes;
    this.isFull = share > ALARM.stop;
    if (share < ALARM.shrink || this.#hasShrunk) return;
    this.#hasShrunk = true;
    archive.limitTo(archive.size / 2);
  }
}
