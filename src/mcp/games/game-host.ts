import { DEFAULT_GAME, findEntry, openGame } from "../../game/index.js";
import { isPlaythroughId, Playthrough, PlaythroughStore } from "../../playthrough/index.js";
import { DEFAULT_IDLE_MINUTES, IdleTable, IdleTableError } from "../../serving/index.js";
import { Guide } from "./guide.js";

export interface HostOptions {
  /** What a new game is when the client names none: a name or a path. */
  readonly game?: string;
  /** The seed of a new game when the client gives none; by default a fresh one. */
  readonly seed?: number;
  readonly maxGames?: number;
  readonly idleMinutes?: number;
  /** False to measure an agent: games are then held in memory only, and see no other game's saves. */
  readonly keep?: boolean;
}

/** The open games of one server. It outlives the SDK's servers, of which HTTP builds one a request. */
export class GameHost {
  /** How long a game lasts, for a model to read. */
  readonly lifetime: string;
  readonly keeps: boolean;
  readonly #table: IdleTable<Guide>;
  /** Any other game that is kept opens again by itself when it is used. */
  readonly #closedByClient = new Set<string>();
  #latest?: Promise<string>;
  #store?: PlaythroughStore;

  /** Where clients are `strangers` to each other and to this machine, they get no file and no other's game. */
  constructor(
    private readonly options: HostOptions,
    readonly strangers: boolean,
  ) {
    const {
      maxGames: capacity,
      idleMinutes = strangers ? DEFAULT_IDLE_MINUTES : Infinity,
      keep = true,
    } = options;
    const inMemory = Number.isFinite(idleMinutes)
      ? `A game closes after ${idleMinutes} idle minutes.`
      : "A game lasts until it is closed or the server ends.";
    this.keeps = keep;
    this.lifetime = keep
      ? "The game is kept, with its saves and notes, and resume_game carries it on."
      : inMemory;
    this.#table = new IdleTable({ capacity, idleMinutes });
  }

  /** Opened on first use, so that a server which only measures never touches the home. */
  get store(): PlaythroughStore {
    this.#store ??= new PlaythroughStore({ sharesSaves: !this.strangers });
    return this.#store;
  }

  async start({
    game: name,
    seed = this.options.seed,
    keep = true,
  }: Pick<HostOptions, "game" | "seed" | "keep"> = {}): Promise<string> {
    const wanted = name?.replace(/^\s*jericho:/i, "");
    if (this.strangers && wanted !== undefined && !findEntry(wanted)) {
      throw new Error(
        "No game has that name. Over HTTP a game is opened by a name from list_games, never by a path.",
      );
    }
    const game = await openGame(wanted ?? this.options.game ?? DEFAULT_GAME, { seed });
    const stored = keep && this.keeps ? this.store.begin(game) : undefined;
    try {
      return this.#makeLatest(
        this.#table.add(new Guide(stored?.playthrough ?? new Playthrough(game)), stored?.id),
      );
    } catch (error) {
      if (stored) this.store.delete(stored.id);
      throw error;
    }
  }

  /** Opens a game that is kept, as it now stands on disk. */
  async resume(id: string, branch?: number): Promise<string> {
    const guide = await this.#load(id, branch);
    this.#table.close(id);
    this.#closedByClient.delete(id);
    return this.#makeLatest(this.#table.add(guide, id));
  }

  /** A lone client may leave the id out, for the game that was opened last. One is opened if need be. */
  async find(id?: string): Promise<{ gameId: string; guide: Guide }> {
    if (id === undefined && this.strangers) throw new Error("Give the gameId that new_game returned.");
    const gameId = id ?? (await this.#current());
    if (this.#closedByClient.has(gameId)) {
      throw new IdleTableError("not_found", "No open game has this id. resume_game opens it again.");
    }
    if (!this.#table.has(gameId) && this.#fileOf(gameId)) {
      const guide = await this.#load(gameId);
      if (!this.#table.has(gameId)) this.#table.add(guide, gameId);
    }
    return { gameId, guide: this.#table.get(gameId) };
  }

  close(id: string): void {
    if (this.#fileOf(id)) this.#closedByClient.add(id);
    else this.#table.get(id);
    this.#table.close(id);
  }

  closeAll(): void {
    this.#table.closeAll();
  }

  #fileOf(id: string) {
    return this.keeps && isPlaythroughId(id) ? this.store.find(id) : undefined;
  }

  async #load(id: string, branch?: number) {
    const file = this.#fileOf(id);
    if (!file) throw new Error("No game that is kept has this id.");
    const { playthrough } = await this.store.resume(file);
    playthrough.follow(branch);
    playthrough.takeBackQuit();
    return new Guide(playthrough);
  }

  #makeLatest(id: string) {
    this.#latest = Promise.resolve(id);
    return id;
  }

  #current() {
    this.#latest ??= this.start().catch((error) => {
      this.#latest = undefined;
      throw error;
    });
    return this.#latest;
  }
}
