import { setImmediate } from "node:timers/promises";
import type { Game } from "../../game/index.js";
import { LEAST_MEGABYTES, MemoryGuard } from "./archive/memory-guard.js";
import { commandsOf } from "./archive/state.js";
import type { Exploration, ExploreProgress } from "./exploration.js";
import { Shortener } from "./paths/shortener.js";
import { Search } from "./search/search.js";
import { SHORTENING_SHARE, SHORTENING_STEPS, SHORTENING_TIME } from "./tuning.js";

const DEFAULT_SECONDS = 60;
const DEFAULT_MEGABYTES = 1024;
const BREATH_MS = 100;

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
  /** If it returns a promise the search waits for it, and its clock stands still. */
  onProgress?(progress: ExploreProgress): void | Promise<void>;
}

/** Searches from the game's present state for the commands that earn the most. The game is left untouched. */
export async function explore(original: Game, options: ExploreOptions = {}): Promise<Exploration> {
  let began = performance.now();
  const elapsed = () => (performance.now() - began) / 1000;
  const isRepeatable = options.searchMoves !== undefined && options.searchSeed !== undefined;
  const { seconds = isRepeatable ? Infinity : DEFAULT_SECONDS, searchMoves = Infinity, signal } = options;
  const { memory = DEFAULT_MEGABYTES } = options;
  for (const [name, limit] of Object.entries({ seconds, searchMoves }))
    if (!(limit > 0)) throw new RangeError(`The explorer's ${name} must be above 0, not ${limit}.`);
  if (!(memory >= LEAST_MEGABYTES))
    throw new RangeError(`The explorer needs ${LEAST_MEGABYTES} megabytes or more, not ${memory}.`);
  const guard = new MemoryGuard(memory);
  const isLate = () => elapsed() >= seconds * (1 - SHORTENING_TIME);
  const game = original.fork();
  const start = game.snapshot();
  const search = new Search(game, options.searchSeed ?? game.seed, {
    moves: searchMoves,
    states: guard.capacityFor(game),
    isLate,
  });
  const { cursor } = search;
  const { findings, scorekeeper } = cursor;
  const isScored = game.turn.score !== null;
  const timeline: Exploration["timeline"] = [];

  let shown = { at: -Infinity, map: -1, best: {} };
  const breathe = async (phase: ExploreProgress["phase"]) => {
    if (performance.now() - shown.at < BREATH_MS) return;
    guard.check(cursor.archive);
    const { best } = findings;
    const { map, mapVersion } = cursor.places;
    const pause = options.onProgress?.({
      phase,
      score: isScored ? best.score : null,
      maxScore: game.maxScore,
      rooms: map.rooms.length,
      states: cursor.archive.admitted,
      moves: cursor.moves,
      seconds: elapsed(),
      ...(mapVersion !== shown.map && { map: map.toJSON() }),
      ...(best !== shown.best && { commands: commandsOf(best.path), room: best.place.room }),
    });
    const pausedAt = performance.now();
    await pause;
    began += performance.now() - pausedAt;
    shown = { at: performance.now(), map: mapVersion, best };
    await setImmediate();
  };

  while (!search.isOver && !signal?.aborted && !guard.isFull) {
    search.advance();
    const { score } = findings.best;
    if (score !== timeline.at(-1)?.score) timeline.push({ seconds: elapsed(), moves: cursor.moves, score });
    await breathe("searching");
  }

  const isOutOfMemory = guard.isFull;
  const { score } = findings.best;
  const { won } = findings.best.snapshot.turn;
  let commands = commandsOf(findings.best.path);
  const lastMoment = signal?.aborted ? elapsed() + 0.3 : seconds * (1 - SHORTENING_TIME / 4);
  const wasAborted = signal?.aborted;
  const isReached = () => scorekeeper.read() === score && game.won === won;
  let steps = SHORTENING_STEPS + SHORTENING_SHARE * cursor.moves;
  const shortener = new Shortener(game, start, commands, {
    isReached,
    progress: () => scorekeeper.read(),
    mayStep: () => steps-- > 0,
  });
  for (const _ of shortener.allCuts()) {
    if (steps <= 0 || elapsed() >= lastMoment || signal?.aborted !== wasAborted) break;
    await breathe("shortening");
  }
  commands = [...shortener.commands, ...(won ? [] : scorekeeper.closing)];
  game.restore(start);
  verify(game, commands, score, won);

  return {
    commands,
    score: game.turn.score,
    won,
    rooms: cursor.places.map.rooms.map(({ id, name }) => ({ id, name })),
    endings: findings.endings,
    halts: findings.halts,
    states: cursor.archive.admitted,
    moves: cursor.moves,
    probes: cursor.probes,
    timeline,
    isOutOfMemory,
  };
}

function verify(game: Game, commands: string[], score: number, won: boolean) {
  for (const command of commands) game.step(command);
  if ((game.turn.score ?? 0) !== score || game.won !== won) {
    throw new Error(
      `The explorer reached a score of ${score}, but its commands replay to ${game.turn.score}.`,
    );
  }
}
