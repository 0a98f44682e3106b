import { DEFAULT_PROMPTS, fill } from "../agents/llm/prompts.js";
import {
  describeExits,
  findRoom,
  type Move,
  mapText,
  Notebook,
  PlaceHistory,
} from "../agents/notebook/index.js";
import { freeLook } from "../environment/game-aids.js";
import type { Game, Snapshot, Turn } from "../game/index.js";
import { screenText } from "../game/index.js";
import { type GameMap, goTo, type Room, stepAndMap, unknownWords } from "../world/index.js";
import { examineThings, perceive, SENSES, senseExits } from "../world/senses/index.js";
import type { GameView } from "./game-view.js";

const MOST_STEPS = 20_000;
const MOST_SAVES = 100;
const TRIED_HERE_CHARS = 2_500;

/** A state with the way to it. Saves and the present share their past. */
interface Moment {
  readonly step: number;
  readonly command: string;
  readonly room: Room | null;
  /** Whether the game waits for an answer or a key, which is nothing that was tried in the room. */
  readonly asking: boolean;
  readonly snapshot: Snapshot;
  readonly earlier: Moment | null;
}

type Report = Omit<GameView, "gameId">;

function leadingTo(last: Moment) {
  const moments = [];
  for (let moment: Moment | null = last; moment; moment = moment.earlier) moments.push(moment);
  return moments.reverse();
}

/** One client's game, with what the server remembers for it. It is synchronous, so calls never interleave. */
export class HostedGame {
  readonly notebook = new Notebook();
  notes = "";
  readonly #saves = new Map<string, Moment>();
  #places = new PlaceHistory();
  #now: Moment;
  /** The present, or the step that it was left from by going back. */
  #furthest: Moment;

  constructor(readonly game: Game) {
    this.map.visit(game.location);
    this.notebook.keep({ step: 0, room: null, command: "", text: game.turn.text });
    this.#now = this.#furthest = this.#moment("", null);
  }

  get map(): GameMap {
    return this.notebook.atlas.map;
  }

  /** The moves that led to the present, oldest first. */
  get history(): Move[] {
    return leadingTo(this.#now)
      .slice(1)
      .map(({ command, snapshot }) => ({ command, result: snapshot.turn.text }));
  }

  get mapText(): string {
    return mapText(this.notebook.atlas, this.#now.room?.id ?? null, Number.POSITIVE_INFINITY);
  }

  get saves() {
    return [...this.#saves].map(([name, { step, room, snapshot }]) => {
      return { name, step, room: room?.name ?? null, score: snapshot.turn.score };
    });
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
    if (words.includes("goto"))
      return this.report({ reward, notice: "To walk to a visited room, call go_to." });
    const notice = words.length > 0 ? fill(DEFAULT_PROMPTS.unknownWords, { words: words.join(", ") }) : null;
    return this.report({ reward, notice });
  }

  walkTo(name: string): Report {
    this.#checkLength();
    const goal = findRoom(this.map, this.#now.room?.id ?? null, name);
    if (typeof goal === "string") throw new Error(goal);
    const { steps, message, arrived } = goTo(this.game, this.map, goal, {
      onStep: ({ command }) => this.#remember(command),
    });
    if (steps.length === 0 && !arrived) throw new Error(message);
    const walked = steps.map(({ command }) => command).join(", ");
    return this.report({
      reward: steps.reduce((sum, { turn }) => sum + turn.reward, 0),
      notice: walked ? `${message} Walked: ${walked}.` : message,
    });
  }

  save(name: string): number {
    if (!this.#saves.has(name) && this.#saves.size >= MOST_SAVES) {
      throw new RangeError(`A game holds at most ${MOST_SAVES} saves. Reuse a name.`);
    }
    this.#saves.set(name, this.#now);
    return this.#now.step;
  }

  /** Goes to a save, or to a step. The notebook is kept, since what it tells is still true. */
  restore(point: string | number): Report {
    const line = leadingTo(this.#furthest);
    const moment = typeof point === "string" ? this.#saves.get(point) : line[point];
    if (!moment && typeof point === "number")
      throw new RangeError(`The last step is ${this.#furthest.step}.`);
    if (!moment)
      throw new Error(`No save has that name. Saves: ${[...this.#saves.keys()].join(", ") || "none"}.`);
    this.#now = moment;
    if (line[moment.step] !== moment) this.#furthest = moment;
    this.game.restore(moment.snapshot);
    this.#places = new PlaceHistory();
    for (const past of leadingTo(moment)) this.#recordPlace(past);
    return this.report({ notice: `Restored to step ${moment.step}.` });
  }

  report({ reward = 0, notice = null }: Partial<Report> = {}): Report {
    const { game, notebook } = this;
    const { text, score, moves, done, won } = game.turn;
    const { step, command, room, asking } = this.#now;
    const perception = perceive(SENSES.map((sense) => freeLook(game, sense)));
    const seen = examineThings(game, notebook.toExamine(room, perception, `${command}\n${text}`));
    const examined = notebook.sight(seen, step, room);
    if (room) notebook.atlas.see(room, perception.look, senseExits(game));
    return {
      ...{ game: game.name, seed: game.seed, step, text, notice, reward, score, maxScore: game.maxScore },
      ...{
        moves,
        done,
        won,
        asking,
        location: room,
        screen: game.prompt === "key" ? screenText(game.screen) : null,
        ...perception,
        examined,
      },
      exits: room && describeExits(notebook.atlas, room.id),
      triedHere: this.#places.at(room?.id ?? null, TRIED_HERE_CHARS),
    };
  }

  #moment(command: string, earlier: Moment | null): Moment {
    const { location: room, atMainPrompt } = this.game;
    const step = earlier ? earlier.step + 1 : 0;
    return { step, command, room, asking: !atMainPrompt, snapshot: this.game.snapshot(), earlier };
  }

  #remember(command: string) {
    const { room: from, snapshot: before } = this.#now;
    const { turn } = this.game;
    this.#now = this.#furthest = this.#moment(command, this.#now);
    this.#recordPlace(this.#now);
    // What is typed at a game that is over did not end it.
    const done = turn.done && !before.turn.done;
    this.notebook.record({ ...turn, done, step: this.#now.step, from, command });
  }

  #recordPlace({ command, snapshot, earlier }: Moment) {
    if (earlier && !earlier.asking)
      this.#places.record(earlier.room?.id ?? null, { command, result: snapshot.turn.text });
  }

  #checkLength() {
    if (this.#now.step >= MOST_STEPS) {
      throw new RangeError(
        `A game takes at most ${MOST_STEPS} steps. Restore an earlier one, or start anew.`,
      );
    }
  }
}
