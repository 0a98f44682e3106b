import { setImmediate as breathe } from "node:timers/promises";
import { openJournal } from "../../evaluation/files/json-lines.js";
import { type Game, openGame } from "../../game/index.js";
import { GameMap, goTo, stepAndMap } from "../../world/map/index.js";
import { refusal } from "../http/api-error.js";
import type { Library } from "../library/library.js";
import { LIMITS } from "../limits.js";
import { mapOutline, viewMap } from "../map-view.js";
import { Checkpoints } from "./checkpoints.js";
import { readPlay } from "./play-file.js";
import type { PlayTurn, PlayUpdate, PlayView } from "./schemas.js";

const TURNS_PER_BREATH = 100;

export function latestTurn(game: Game, number: number, command: string | null): PlayTurn {
  const { text, reward, score } = game.turn;
  return { number, command, text, reward, score, room: game.location };
}

/** One line of play. Its transcript stays on disk, so its memory does not grow with its length. */
export class Play {
  readonly #append: (line: string) => void;
  readonly close: () => void;

  private constructor(
    readonly id: string,
    private readonly file: string,
    /** Where the story is, as `openGame` takes it. */
    readonly place: string,
    readonly game: Game,
    private readonly map: GameMap,
    private turn: number,
    readonly checkpoints: Checkpoints,
  ) {
    ({ append: this.#append, close: this.close } = openJournal(file));
  }

  static async open(
    id: string,
    file: string,
    library: Library,
    checkpoints = new Checkpoints(),
  ): Promise<Play> {
    const { latest } = checkpoints;
    const { about, turns } = readPlay(file, latest?.turn);
    const place = library.locate(about.game);
    const game = await openGame(place, { seed: about.seed });
    const map = latest?.map.clone() ?? new GameMap();
    if (latest) game.restore(latest.snapshot);
    else map.visit(game.location);
    for (const { number, command } of turns.slice(1)) {
      if (command !== null) stepAndMap(game, map, command);
      checkpoints.offer(number, game, map);
      if (number % TURNS_PER_BREATH === 0) await breathe();
    }
    return new Play(id, file, place, game, map, turns[turns.length - 1].number, checkpoints);
  }

  get view(): PlayView {
    const { about, turns } = readPlay(this.file);
    return { id: this.id, ...about, turns, status: this.#status, map: viewMap(this.map) };
  }

  send(command: string, expectedTurn?: number): PlayUpdate {
    return this.#change(expectedTurn, (record) => {
      stepAndMap(this.game, this.map, command);
      record(command);
      return undefined;
    });
  }

  walk(room: number, expectedTurn?: number): PlayUpdate {
    return this.#change(expectedTurn, (record) => {
      const { arrived, message } = goTo(this.game, this.map, room, {
        onStep: ({ command }) => record(command),
      });
      return arrived ? undefined : message;
    });
  }

  get #status() {
    const { moves, maxScore, done, won, prompt, upperWindow, inventory } = this.game;
    return { moves, maxScore, done, won, prompt, upperWindow, inventory };
  }

  #change(expectedTurn = this.turn, act: (record: (command: string) => void) => string | undefined) {
    if (expectedTurn !== this.turn) {
      throw refusal(409, `The game has moved on to turn ${this.turn}, so nothing was played.`);
    }
    if (this.turn >= LIMITS.turns) {
      throw refusal(429, `A game holds up to ${LIMITS.turns} turns. Rewind it, or start another.`);
    }
    const outline = mapOutline(this.map);
    const turns: PlayTurn[] = [];
    let recorded = this.game.snapshot();
    try {
      const notice = act((command) => {
        const turn = latestTurn(this.game, this.turn + 1, command);
        this.#append(JSON.stringify(turn));
        this.turn++;
        turns.push(turn);
        recorded = this.game.snapshot();
      });
      this.checkpoints.offer(this.turn, this.game, this.map);
      const map = mapOutline(this.map) === outline ? undefined : viewMap(this.map);
      return { turns, status: this.#status, map, notice };
    } catch (error) {
      // On a full disk, the game must not run ahead of its journal.
      this.game.restore(recorded);
      throw error;
    }
  }
}
