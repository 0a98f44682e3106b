import type { Game } from "../../game/index.js";

/** Node.js, the compiled story and what is known of it. */
const FIXED_MEGABYTES = 320;
/** A snapshot's own pages, its undo states, its text and its trail, as a multiple of its table of pages. */
const POSITION_BYTES = { fixed: 4096, perPage: 32 };
/** The heap grows to several times what is alive before it is collected. */
const HEAP_SLACK = 3;

export const LEAST_MEGABYTES = 400;

/** How many positions fit in so much memory. It is worked out, not measured, so that a search can be repeated. */
export function capacityFor(game: Game, megabytes: number): number {
  const bytes = POSITION_BYTES.fixed + POSITION_BYTES.perPage * game.story.pages.length;
  return Math.floor(
    ((Math.max(megabytes, LEAST_MEGABYTES) - FIXED_MEGABYTES) * 2 ** 20) / (HEAP_SLACK * bytes),
  );
}
