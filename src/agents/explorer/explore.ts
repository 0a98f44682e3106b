import { setImmediate } from "node:timers/promises";
import type { Game, Turn } from "../../game/index.js";
import { capacityFor } from "./capacity.js";
import type { Exploration, ExploreProgress } from "./exploration.js";
import { commandsOf } from "./position.js";
import { Search } from "./search.js";
import { Shortener } from "./shortener.js";

export const DEFAULT_SECONDS = 60;
export const DEFAULT_MEGABYTES = 1024;
const BREATH_MS = 100;
/** Shortening gets this share of the time, and this share of the search's moves on top of a minimum. */
const SHORTENING_TIME = 0.04;
const SHORTENING_SHARE = 0.25;
const SHORTENING_STEPS = 20_000;

export interface ExploreOptions {
  /** For everything, shortening and replay included. 60, unless `searchMoves` and `searchSeed` are both given. */
  seconds?: number;
  searchMoves?: number;
  /** By default the game's seed. */
  searchSeed?: number;
  /** In megabytes. */
  memory?: number;
  /** Ends the search early, with the best found so far. */
  signal?: AbortSignal;
  onProgress?(progress: ExploreProgress): void;
}

/** Searches from the game's present state for the commands that earn the most. The game is left untouched. */
export async function explore(original: Game, options: ExploreOptions = {}): Promise<Exploration> {
  const began = performance.now();
  const elapsed = () => (performance.now() - began) / 1000;
  const isRepeatable = options.searchMoves !== undefined && options.searchSeed !== undefined;
  const { seconds = isRepeatable ? Infinity : DEFAULT_SECONDS, searchMoves = Infinity, signal } = options;
  const game = original.fork();
  const start = game.snapshot();
  const search = new Search(game, options.searchSeed ?? game.seed, {
    moves: searchMoves,
    positions: capacityFor(game, options.memory ?? DEFAULT_MEGABYTES),
    isLate: () => elapsed() >= seconds * (1 - SHORTENING_TIME),
  });
  const { walker } = search;
  const { findings } = walker;
  const timeline: Exploration["timeline"] = [];

  let shown = { at: -Infinity, map: -1, best: {} };
  const breathe = async (phase: ExploreProgress["phase"]) => {
    if (performance.now() - shown.at < BREATH_MS) return;
    const { best } = findings;
    const { map, mapVersion } = walker.places;
    options.onProgress?.({
      phase,
      score: best.snapshot.turn.score,
      maxScore: game.maxScore,
      rooms: map.rooms.length,
      states: walker.archive.admitted,
      moves: walker.moves,
      seconds: elapsed(),
      ...(mapVersion !== shown.map && { map: map.toJSON() }),
      ...(best !== shown.best && { commands: commandsOf(best.trail), room: best.place.room }),
    });
    shown = { at: performance.now(), map: mapVersion, best };
    await setImmediate();
  };

  while (!search.isOver && !signal?.aborted) {
    search.advance();
    const { score } = findings.best;
    if (score !== timeline.at(-1)?.score) timeline.push({ seconds: elapsed(), moves: walker.moves, score });
    await breathe("searching");
  }

  const goal = findings.best.snapshot.turn;
  let commands = commandsOf(findings.best.trail);
  const lastMoment = signal?.aborted ? elapsed() + 0.3 : seconds * (1 - SHORTENING_TIME / 4);
  const wasAborted = signal?.aborted;
  const isReached = () => game.turn.score === goal.score && game.won === goal.won;
  let steps = SHORTENING_STEPS + SHORTENING_SHARE * walker.moves;
  const shortener = new Shortener(game, start, commands, {
    isReached,
    progress: () => game.turn.score ?? 0,
    mayStep: () => steps-- > 0,
  });
  for (const _ of shortener.cuts()) {
    if (steps <= 0 || elapsed() >= lastMoment || signal?.aborted !== wasAborted) break;
    await breathe("shortening");
  }
  ({ commands } = shortener);
  game.restore(start);
  verify(game, commands, goal);

  return {
    commands,
    score: goal.score,
    won: goal.won,
    rooms: walker.places.map.rooms.map(({ id, name }) => ({ id, name })),
    endings: findings.endings,
    halts: findings.halts,
    states: walker.archive.admitted,
    moves: walker.moves,
    probes: walker.probes,
    timeline,
  };
}

function verify(game: Game, commands: string[], goal: Turn) {
  for (const command of commands) game.step(command);
  const { score, won } = game.turn;
  if (score !== goal.score || won !== goal.won) {
    throw new Error(`The explorer reached a score of ${goal.score}, but its commands replay to ${score}.`);
  }
}
