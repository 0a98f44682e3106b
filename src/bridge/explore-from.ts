import type { ExploreOptions } from "../agents/explorer/options.js";
import type { Game } from "../game/index.js";

/** The search reads no requests, so it watches for itself whether Python is still there. */
export async function exploreFrom(game: Game, options: ExploreOptions) {
  const { explore } = await import("../agents/explorer/explore.js");
  const python = process.ppid;
  return explore(game, {
    ...options,
    onProgress: () => (process.ppid === python ? undefined : process.exit()),
  });
}
