import { MOST_TURNS } from "../playthrough/index.js";

/** Past any of these, a request is refused at once. docs/web.md states them. */
export const LIMITS = {
  bodyBytes: 64 * 1024,
  uploadBytes: 16 * 1024 * 1024,
  uploads: 100,
  importBytes: 100_000_000,
  commandLength: 500,
  turns: MOST_TURNS,
  openGames: 256,
  openWatches: 8,
  watchSteps: 10_000,
  waitingMoves: 32,
  searchSeconds: 600,
  waitingSearches: 64,
  streams: 256,
  idleMinutes: 15,
} as const;
