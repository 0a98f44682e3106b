import { findRoom } from "../agents/llm/find-room.js";
import type { Move } from "../agents/llm/history.js";
import { describeExits, mapText } from "../agents/llm/map-text.js";
import { perceive, SENSES } from "../agents/llm/perception.js";
import { PlaceHistory } from "../agents/llm/place-history.js";
import { DEFAULT_PROMPTS, fill } from "../agents/llm/prompts.js";
import { LONGEST_PLACE_HISTORY } from "../agents/llm/situation.js";
import { freeLook } from "../environment/game-aids.js";
import { menuOf } from "../environment/menu-of.js";
import type { Game, Snapshot, Turn } from "../game/index.js";
import { GameMap, goTo, stepAndMap, unknownWords } from "../world/index.js";
import type { GameView } from "./game-view.js";

const MOST_STEPS = 20_000;
const MOST_SAVES = 100;

/** A state with the way to it. Saves and the present share their past. */
interface Moment {
  readonly step: number;
  readonly command: string;
  readonly room: number | null;
  /** Whether the game waits for an answer or a key, which is nothing that was tried in the room. */
  readonly asking: boolean;
  readonly snapshot: Snapshot;
  readonly earlier: Moment | null;
}

type Report = Omit<GameView, "gameId">;

/** One client's game, with what the server remembers for it. It is synchronous, so calls never interleave. */
export class HostedGame {
  readonly map = new GameMap();
  readonly #saves = new Map<string, Moment>();
  #places = new PlaceHistory();
  #now: Moment;

  constructor(readonly game: Game) {
    this.map.visit(game.location);
    this.#now = this.#moment("", null);
  }

  /** The moves that led to the present, oldest first. */
  get history(): Move[] {
    return this.#moments.slice(1).map(({ command, snapshot }) => ({ command, result: snapshot.turn.text }));
  }

  get mapText(): string {
    const ids = this.map.rooms.map(({ id }) => id);
    const here = ids.find((id) => id === this.#now.room) ?? null;
    return mapText(this.map, ids, here, Number.POSITIVE_INFINITY);
  }

  step(command: string): Turn {
    this.#checkLength();
    const turn = stepAndMap(this.game, this.map, command);
    this.#remember(command);
    return turn;
  }

  play(command: string): Report {
    const words = this.game.atMainPrompt ? unknownWords(this.game, command) : [];
    const wasOver = this.game.done;
    const { reward, done } = this.step(command);
    if (wasOver && done) return this.report({ notice: "The game is over. Call restore or new_game." });
    const notice = words.length > 0 ? fill(DEFAULT_PROMPTS.unknownWords, { words: words.join(", ") }) : null;
    return this.report({ reward, notice });
  }

  walkTo(name: string): Report {
    this.#checkLength();
    const goal = findRoom(this.map, this.#now.room, name);
    if (typeof goal === "string") throw new Error(goal);
    const { steps, message } = goTo(this.game, this.map, goal, {
      onStep: ({ command }) => this.#remember(command),
    });
    if (steps.length === 0) throw new Error(message);
    return this.report({
      reward: steps.reduce((sum, { turn }) => sum + turn.reward, 0),
      notice: `${message} Walked: ${steps.map(({ command }) => command).join(", ")}.`,
    });
  }

  save(name: string): number {
    if (!this.#saves.has(name) && this.#saves.size >= MOST_SAVES) {
      throw new RangeError(`A game holds at most ${MOST_SAVES} saves. Reuse a name.`);
    }
    this.#saves.set(name, this.#now);
    return this.#now.step;
  }

  /** Returns to a save, or to an earlier step. The map is kept, since what it tells is still true. */
  restore(point: string | number): Report {
    const moment = typeof point === "string" ? this.#saves.get(point) : this.#moments[point];
    if (!moment && typeof point === "number")
      throw new RangeError(`The game is only at step ${this.#now.step}.`);
    if (!moment)
      throw new Error(`No save has that name. Saves: ${[...this.#saves.keys()].join(", ") || "none"}.`);
    this.#now = moment;
    this.game.restore(moment.snapshot);
    this.#places = new PlaceHistory();
    for (const past of this.#moments) this.#recordPlace(past);
    return this.report({ notice: `Restored to step ${moment.step}.` });
  }

  report({ reward = 0, notice = null }: Partial<Report> = {}): Report {
    const { game } = this;
    const { text, score, moves, done, won } = game.turn;
    const { step, room, asking } = this.#now;
    return {
      ...{ game: game.name, seed: game.seed, step, text, notice, reward, score, maxScore: game.maxScore },
      ...{ moves, done, won, asking, location: game.location },
      screen: menuOf(game),
      ...perceive(SENSES.map((sense) => freeLook(game, sense))),
      exits: room !== null && this.map.room(room) ? describeExits(this.map, room) : null,
      triedHere: this.#places.at(room, LONGEST_PLACE_HISTORY),
    };
  }

  get #moments() {
    const moments = [];
    for (let moment: Moment | null = this.#now; moment; moment = moment.earlier) moments.push(moment);
    return moments.reverse();
  }

  #moment(command: string, earlier: Moment | null): Moment {
    const { roomId: room, atMainPrompt } = this.game;
    const step = earlier ? earlier.step + 1 : 0;
    return { step, command, room, asking: !atMainPrompt, snapshot: this.game.snapshot(), earlier };
  }

  #remember(command: string) {
    this.#now = this.#moment(command, this.#now);
    this.#recordPlace(this.#now);
  }

  #recordPlace({ command, snapshot, earlier }: Moment) {
    if (earlier && !earlier.asking)
      this.#places.record(earlier.room, { command, result: snapshot.turn.text });
  }

  #checkLength() {
    if (this.#now.step >= MOST_STEPS) {
      throw new RangeError(
        `A game takes at most ${MOST_STEPS} steps. Restore an earlier one, or start anew.`,
      );
    }
  }
}
