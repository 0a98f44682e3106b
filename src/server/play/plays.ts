import { randomBytes } from "node:crypto";
import { Piscina } from "piscina";
import { openGame } from "../../game/index.js";
import { threadFile } from "../../game/package-files.js";
import { refusal } from "../http/api-error.js";
import type { Library } from "../library/library.js";
import { LIMITS } from "../limits.js";
import { Shelf } from "../shelf.js";
import type { ActionSearch } from "./find-actions.js";
import { latestTurn, Play } from "./play.js";
import { readPlay, writePlay } from "./play-file.js";
import type { PlaySummary } from "./schemas.js";

const MOST_LISTED = 50;

/** An id is FAMILY-N: all the branches of one game share a family. */
const familyOf = (id: string) => id.split("-")[0];

export class Plays {
  readonly shelf: Shelf<Play>;
  readonly #searches = new Piscina<ActionSearch, string[]>({
    filename: threadFile("find-actions"),
    minThreads: 0,
    maxThreads: 1,
    idleTimeout: LIMITS.idleMinutes * 60_000,
  });

  constructor(
    folder: string,
    private readonly library: Library,
  ) {
    const open = (id: string, file: string) => Play.open(id, file, library);
    this.shelf = new Shelf({ folder, noun: "game", capacity: LIMITS.openGames, open });
  }

  async start(name: string, seed?: number): Promise<Play> {
    const game = await openGame(this.library.locate(name), { seed });
    const id = `${randomBytes(12).toString("hex")}-1`;
    const about = { game: name, title: game.title, seed: game.seed, branchedAt: null };
    writePlay(this.shelf.file(id), about, [latestTurn(game, 0, null)]);
    return this.shelf.adopt(id);
  }

  /** A new line of play that goes on from a turn. The old one is kept. */
  async branch(from: string, turn: number): Promise<Play> {
    const { view, checkpoints } = await this.shelf.get(from);
    const { game, title, seed, turns } = view;
    if (turn >= turns.length) throw refusal(400, `The last turn is ${turns.length - 1}.`);
    const numbers = this.#family(from).map((id) => Number(id.split("-")[1]));
    const id = `${familyOf(from)}-${Math.max(...numbers) + 1}`;
    writePlay(this.shelf.file(id), { game, title, seed, branchedAt: turn }, turns.slice(0, turn + 1));
    this.shelf.close(from);
    return this.shelf.adopt(id, (_, file) => Play.open(id, file, this.library, checkpoints.upTo(turn)));
  }

  /** The latest first: all plays, or the branches of one. */
  list(relative?: string): PlaySummary[] {
    return this.shelf.latest(relative ? this.#family(relative) : this.shelf.ids, MOST_LISTED, (_, file) => {
      const { about, turns } = readPlay(file, -1);
      return { ...about, last: turns[0] };
    });
  }

  async validActions(id: string): Promise<string[]> {
    const { place, game } = await this.shelf.get(id);
    if (this.#searches.queueSize >= LIMITS.waitingSearches) {
      throw refusal(429, "Too many searches for valid actions are waiting. Try again in a moment.");
    }
    return this.#searches.run({ place, snapshot: game.snapshot().serialize() });
  }

  async close(): Promise<void> {
    this.shelf.closeAll();
    await this.#searches.destroy();
  }

  #family(id: string) {
    return this.shelf.ids.filter((other) => familyOf(other) === familyOf(id));
  }
}
