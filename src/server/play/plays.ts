import { existsSync, statSync } from "node:fs";
import { Piscina } from "piscina";
import { threadFile } from "../../files/package-files.js";
import { openGame } from "../../game/index.js";
import {
  lineTo,
  type Playthrough,
  type PlaythroughStore,
  type StoredPlaythrough,
} from "../../playthrough/index.js";
import { IdleTable } from "../../serving/index.js";
import { refusal } from "../http/api-error.js";
import type { Library } from "../library/library.js";
import { LIMITS } from "../limits.js";
import { mapOutline, viewMap } from "../map-view.js";
import type { ActionSearch } from "./find-actions.js";
import type { PlaySummary, PlayUpdate, PlayView } from "./schemas.js";
import { parsePlayId, playId, viewAbout, viewStatus, viewTurn } from "./views.js";

const MOST_LISTED = 200;

/** The home's playthroughs, as the browser plays them. One that leaves memory loses nothing. */
export class Plays {
  readonly #open = new IdleTable<StoredPlaythrough>({
    capacity: LIMITS.openGames,
    idleMinutes: LIMITS.idleMinutes,
  });
  readonly #searches = new Piscina<ActionSearch, string[]>({
    filename: threadFile("find-actions"),
    minThreads: 0,
    maxThreads: 1,
    idleTimeout: LIMITS.idleMinutes * 60_000,
  });

  constructor(
    private readonly store: PlaythroughStore,
    private readonly library: Library,
  ) {}

  async start(name: string, seed?: number): Promise<PlayView> {
    const game = await openGame(this.library.locate(name), { seed });
    this.#checkRoom();
    const stored = this.store.begin(game);
    this.#open.add(stored, stored.id);
    return this.#view(stored);
  }

  view(id: string): Promise<PlayView> {
    return this.#at(id, (stored) => this.#view(stored));
  }

  send(id: string, command: string, expectedTurn?: number): Promise<PlayUpdate> {
    return this.#change(id, expectedTurn, (playthrough) => void playthrough.play(command));
  }

  walk(id: string, room: number, expectedTurn?: number): Promise<PlayUpdate> {
    return this.#change(id, expectedTurn, (playthrough) => {
      const { arrived, message } = playthrough.walk(room);
      return arrived ? undefined : message;
    });
  }

  /** Goes on from a turn. The later ones stay on their branch. */
  rewind(id: string, turn: number): Promise<PlayView> {
    return this.#at(id, (stored) => {
      const { line } = stored.playthrough;
      if (turn >= line.length) throw refusal(400, `The last turn is ${line.length - 1}.`);
      stored.playthrough.rewind(line[turn]);
      return this.#view(stored);
    });
  }

  carryOn(id: string): Promise<PlayView> {
    return this.#at(id, (stored) => {
      stored.playthrough.takeBackQuit();
      return this.#view(stored);
    });
  }

  /** Each game once, by the branch that was played last. */
  list(): PlaySummary[] {
    return this.store.list({ most: MOST_LISTED }).map(({ branch, branchCount, updatedAt, ...about }) => {
      return { ...viewAbout(about, branch), last: viewTurn(branch.last), branchCount, updatedAt };
    });
  }

  branches(id: string): Promise<PlaySummary[]> {
    return this.#at(id, (stored) => {
      const { branches } = stored.playthrough.history;
      const shared = { branchCount: branches.length, updatedAt: statSync(stored.file).mtime.toISOString() };
      const about = this.#about(stored);
      return branches.map((branch) => ({
        ...viewAbout(about, branch),
        last: viewTurn(branch.last),
        ...shared,
      }));
    });
  }

  async validActions(id: string): Promise<string[]> {
    const search = await this.#at(id, ({ playthrough: { game } }) => {
      return { place: game.file ?? game.name, snapshot: game.snapshot().serialize() };
    });
    if (this.#searches.queueSize >= LIMITS.waitingSearches) {
      throw refusal(429, "Too many searches for valid actions are waiting. Try again in a moment.");
    }
    return this.#searches.run(search);
  }

  /** The whole game, whichever branch names it. */
  delete(id: string): void {
    const { playthroughId } = parsePlayId(id);
    this.#open.close(playthroughId);
    this.store.delete(playthroughId);
  }

  async close(): Promise<void> {
    this.#open.closeAll();
    await this.#searches.destroy();
  }

  /** All branches share one game, so `work` must be done with it before another request moves it. */
  async #at<Result>(id: string, work: (stored: StoredPlaythrough) => Result): Promise<Result> {
    const { playthroughId, branch } = parsePlayId(id);
    const stored = await this.#find(playthroughId);
    stored.playthrough.follow(branch);
    return work(stored);
  }

  async #find(id: string) {
    const known = this.#open.has(id) ? this.#open.get(id) : undefined;
    // Its story may have been removed from the library since.
    if (known && existsSync(known.playthrough.game.file ?? "")) return known;
    this.#open.close(id);
    const file = this.store.find(id);
    if (!file) throw refusal(404, "There is no game at this address. It may have been deleted.");
    this.#checkRoom();
    const stored = await this.store.resume(file);
    if (!this.#open.has(id)) this.#open.add(stored, id);
    return this.#open.get(id);
  }

  #checkRoom() {
    if (this.#open.entries.length < LIMITS.openGames) return;
    const remedy = `Delete one, or wait: each closes after ${LIMITS.idleMinutes} idle minutes, and loses nothing.`;
    throw refusal(429, `No more than ${LIMITS.openGames} games can be open at once. ${remedy}`);
  }

  #about({ id, header }: StoredPlaythrough) {
    return { ...header, id, title: this.store.titleOf(header) };
  }

  #view(stored: StoredPlaythrough): PlayView {
    const { playthrough } = stored;
    const turns = playthrough.line.map(viewTurn);
    // A game from the terminal of 0.1.0 does not record the room that it was left in.
    turns[turns.length - 1].room ??= playthrough.game.location;
    return {
      ...viewAbout(this.#about(stored), playthrough.branch),
      turns,
      status: viewStatus(playthrough),
      map: viewMap(playthrough.map),
    };
  }

  #change(
    id: string,
    expectedTurn: number | undefined,
    act: (playthrough: Playthrough) => string | undefined,
  ) {
    return this.#at(id, ({ id: playthroughId, playthrough }): PlayUpdate => {
      const { now: before, map } = playthrough;
      if (before.number !== (expectedTurn ?? before.number)) {
        throw refusal(409, `The game has moved on to turn ${before.number}, so nothing was played.`);
      }
      const outline = mapOutline(map);
      const notice = act(playthrough);
      return {
        id: playId(playthroughId, playthrough.branch),
        turns: lineTo(playthrough.now, before).map(viewTurn),
        status: viewStatus(playthrough),
        map: mapOutline(map) === outline ? undefined : viewMap(map),
        notice,
      };
    });
  }
}
