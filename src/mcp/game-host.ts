import { DEFAULT_GAME, findEntry, openGame } from "../game/index.js";
import { DEFAULT_IDLE_MINUTES, IdleTable } from "../serving/index.js";
import { HostedGame } from "./hosted-game.js";

export interface HostOptions {
  /** What a new game is when the client names none: a name or a path. */
  readonly game?: string;
  /** The seed of a new game when the client gives none; by default a fresh one. */
  readonly seed?: number;
  readonly maxGames?: number;
  readonly idleMinutes?: number;
}

/** The open games of one server. It outlives the SDK's servers, of which HTTP builds one a request. */
export class GameHost {
  /** How long a game lasts, for a model to read. */
  readonly lifetime: string;
  readonly #table: IdleTable<HostedGame>;
  #latest?: Promise<string>;

  /** Where clients are `strangers` to each other and to this machine, they get no file and no other's game. */
  constructor(
    private readonly options: HostOptions,
    readonly strangers: boolean,
  ) {
    const { maxGames: capacity, idleMinutes = strangers ? DEFAULT_IDLE_MINUTES : Infinity } = options;
    this.lifetime = Number.isFinite(idleMinutes)
      ? `A game closes after ${idleMinutes} idle minutes.`
      : "A game lasts until it is closed or the server ends.";
    this.#table = new IdleTable({ capacity, idleMinutes });
  }

  async open(name?: string, seed = this.options.seed): Promise<string> {
    const wanted = name?.replace(/^\s*jericho:/i, "");
    if (this.strangers && wanted !== undefined && !findEntry(wanted)) {
      throw new Error(
        "No game has that name. Over HTTP a game is opened by a name from list_games, never by a path.",
      );
    }
    const game = await openGame(wanted ?? this.options.game ?? DEFAULT_GAME, { seed });
    const id = this.#table.add(new HostedGame(game));
    this.#latest = Promise.resolve(id);
    return id;
  }

  /** A lone client may leave the id out, for the game that was opened last. One is opened if need be. */
  async find(id?: string): Promise<{ gameId: string; hosted: HostedGame }> {
    if (id === undefined && this.strangers) throw new Error("Give the gameId that new_game returned.");
    const gameId = id ?? (await this.#current());
    return { gameId, hosted: this.#table.get(gameId) };
  }

  close(id: string): void {
    this.#table.get(id);
    this.#table.close(id);
  }

  closeAll(): void {
    this.#table.closeAll();
  }

  #current() {
    this.#latest ??= this.open().catch((error) => {
      this.#latest = undefined;
      throw error;
    });
    return this.#latest;
  }
}
