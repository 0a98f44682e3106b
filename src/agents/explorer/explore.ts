import { setImmediate } from "node:timers/promises";
import type { Game } from "../../game/index.js";
import type { Model } from "../../models/index.js";
import type { ModelAdviser } from "./advice/model-adviser.js";
import { MemoryGuard } from "./archive/memory-guard.js";
import { commandsOf } from "./archive/state.js";
import type { Exploration, ExploreProgress } from "./exploration.js";
import { type ExploreOptions, limitsOf } from "./options.js";
import { finalPath } from "./paths/final-path.js";
import { Guide } from "./search/guide.js";
import { Search } from "./search/search.js";
import { openArchive, saveArchive } from "./sharing/archive-file.js";
import { Threads } from "./sharing/threads.js";
import { SHORTENING_TIME } from "./tuning.js";

const PROGRESS_MS = 100;
const SAVE_SECONDS = 60;
/** A small game is won before another thread would have started. */
const ALONE_SECONDS = 0.3;

/** Searches from the game's present state for the commands that earn the most. The game is left untouched. */
export async function explore(game: Game, options: ExploreOptions = {}): Promise<Exploration> {
  const run = new Run(game.fork(), options);
  try {
    await run.searchOn();
  } finally {
    await run.close();
  }
  return run.report();
}

/** One call of `explore`: the search, with its clock, its other threads and its file. */
class Run {
  #began = performance.now();
  #pausedAt: number | undefined;
  #modelAdviser: ModelAdviser | undefined;
  readonly #limits;
  readonly #guard: MemoryGuard;
  readonly #search: Search;
  readonly #searchSeed: number;
  readonly #timeline: Exploration["timeline"] = [];
  #threads: Threads | undefined;
  #shown = { at: -Infinity, map: -1, best: {} };

  constructor(
    private readonly game: Game,
    private readonly options: ExploreOptions,
  ) {
    this.#limits = limitsOf(options);
    const { seconds, searchMoves, megabytesPerCore } = this.#limits;
    this.#guard = new MemoryGuard(megabytesPerCore);
    this.#searchSeed = options.searchSeed ?? game.seed;
    this.#search = new Search(game, this.#searchSeed, {
      moves: searchMoves,
      states: this.#guard.capacityFor(game),
      isLate: () => this.#seconds >= seconds * (1 - SHORTENING_TIME),
    });
    if (options.archive !== undefined) openArchive(this.#search, options.archive);
  }

  get #seconds() {
    return ((this.#pausedAt ?? performance.now()) - this.#began) / 1000;
  }

  get #share() {
    const { seconds, searchMoves } = this.#limits;
    return Math.max(this.#seconds / seconds, this.#search.cursor.moves / searchMoves);
  }

  async #openAdviser(guide: Guide) {
    const { model, maxCalls, once, signal, onProgress } = this.options;
    if (!model) return;
    const [{ ModelAdviser }, { openModel }] = await Promise.all([
      import("./advice/model-adviser.js"),
      import("../../models/index.js"),
    ]);
    // An episode has opened its model already, with its own limits on time and retries.
    const opened = once && typeof model !== "string" ? (model as Model) : await openModel(model);
    this.#modelAdviser = new ModelAdviser(opened, guide, {
      maxCalls,
      once,
      signal,
      onCall: (consultation) =>
        onProgress?.({ ...this.#progress("consulting"), ...(consultation && { consultation }) }),
    });
    return this.#modelAdviser;
  }

  #total(count: "moves" | "probes") {
    return this.#search.cursor[count] + (this.#threads?.total(count) ?? 0);
  }

  async searchOn() {
    const { signal, archive } = this.options;
    const { cores, megabytesPerCore: megabytes, seconds: secondsAllowed } = this.#limits;
    const search = this.#search;
    const { cursor } = search;
    const guide = new Guide(search);
    const adviser = this.options.adviser ?? (await this.#openAdviser(guide));
    let gainedAt = 0;
    let savedAt = 0;
    while (!search.isOver && !signal?.aborted && !this.#guard.isFull) {
      search.advance();
      if (cores > 1 && this.#seconds > ALONE_SECONDS)
        this.#threads ??= new Threads(search, cores - 1, { searchSeed: this.#searchSeed, megabytes });
      this.#threads?.exchange();
      if (this.#noteScore()) gainedAt = cursor.work;
      const share = this.#share;
      if (adviser && (search.restarts.hasStalled || adviser.isOverdue?.(share)) && !search.isOver) {
        const { work } = cursor;
        const stall = { work, workSinceGain: work - gainedAt, seconds: this.#seconds, secondsAllowed, share };
        await this.#pauseFor(() => adviser.onStall(guide, stall));
      }
      if (archive !== undefined && this.#seconds - savedAt > SAVE_SECONDS) {
        saveArchive(search, archive);
        savedAt = this.#seconds;
      }
      await this.#show("searching");
    }
  }

  /** Even after an error, what has been found is kept. */
  async close() {
    try {
      await this.#threads?.finish();
    } finally {
      if (this.options.archive !== undefined) saveArchive(this.#search, this.options.archive);
    }
    this.#noteScore();
  }

  async report(): Promise<Exploration> {
    const { game, options } = this;
    const { cursor } = this.#search;
    const { findings, places, origin, whole } = cursor;
    const isOutOfMemory = this.#guard.isFull;
    const wasAborted = options.signal?.aborted;
    const lastMoment = wasAborted ? this.#seconds + 0.3 : this.#limits.seconds * (1 - SHORTENING_TIME / 4);
    const commands = await finalPath(cursor, async () => {
      await this.#show("shortening");
      return this.#seconds < lastMoment && options.signal?.aborted === wasAborted;
    });
    return {
      commands,
      score: game.turn.score,
      won: game.won,
      rooms: places.map.rooms.flatMap(({ id, name }) => {
        if (id === origin.place.room) return { id, name, commands: [] };
        const witness = places.inRoom(id)?.witness;
        return witness ? { id, name, commands: commandsOf(witness) } : [];
      }),
      endings: findings.endings,
      halts: findings.halts,
      states: whole.archive.admitted,
      moves: this.#total("moves"),
      probes: this.#total("probes"),
      cores: this.#threads ? this.#limits.cores : 1,
      timeline: this.#timeline,
      isOutOfMemory,
      ...(this.#modelAdviser && { consultations: this.#modelAdviser.consultations }),
    };
  }

  /** Whether the best score has risen. */
  #noteScore() {
    const { score } = this.#search.cursor.findings.best;
    if (score === this.#timeline.at(-1)?.score) return false;
    this.#timeline.push({ seconds: this.#seconds, moves: this.#total("moves"), score });
    return true;
  }

  async #pauseFor(call: () => void | Promise<void>) {
    const pausedAt = performance.now();
    this.#pausedAt = pausedAt;
    const pause = call();
    if (pause) await (this.#threads?.pauseFor(pause) ?? pause);
    this.#began += performance.now() - pausedAt;
    this.#pausedAt = undefined;
  }

  /** Now and then: tells of the progress, and lets signals and other threads be heard. */
  async #show(phase: ExploreProgress["phase"]) {
    if (performance.now() - this.#shown.at < PROGRESS_MS) return;
    this.#guard.check(this.#search.cursor.whole.archive);
    const { onProgress } = this.options;
    if (onProgress) {
      const progress = this.#progress(phase);
      await this.#pauseFor(() => onProgress(progress));
    }
    this.#shown.at = performance.now();
    await setImmediate();
  }

  #progress(phase: ExploreProgress["phase"]): ExploreProgress {
    const shown = this.#shown;
    const { findings, places, whole, origin } = this.#search.cursor;
    const { best } = findings;
    const { map, mapVersion } = places;
    this.#shown = { at: shown.at, map: mapVersion, best };
    return {
      phase,
      score: origin.snapshot.turn.score === null ? null : best.score,
      maxScore: this.game.maxScore,
      rooms: map.rooms.length,
      states: whole.archive.admitted,
      moves: this.#total("moves"),
      seconds: this.#seconds,
      ...(mapVersion !== shown.map && { map: map.toJSON() }),
      ...(best !== shown.best && { commands: commandsOf(best.path), room: best.place.room }),
    };
  }
}
