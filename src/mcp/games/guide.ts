import { DEFAULT_PROMPTS, fill } from "../../agents/llm/index.js";
import { describeExits, findRoom, mapText, Notebook, PlaceHistory } from "../../agents/notebook/index.js";
import { freeLook } from "../../environment/game-aids.js";
import { type Game, screenText, shownText } from "../../game/index.js";
import { lineTo, type Moment, otherStatus, type Playthrough } from "../../playthrough/index.js";
import { goTo, unknownWords } from "../../world/index.js";
import { examineThings, perceive, SENSES, senseExits } from "../../world/senses/index.js";
import type { GameView } from "./game-view.js";

const TRIED_HERE_CHARS = 2_500;
const OVER = "The game is over. Call restore or new_game.";

type Report = Omit<GameView, "gameId">;

const sentences = (...parts: (string | null | false)[]) => parts.filter(Boolean).join(" ") || null;

/** Tells a model of a playthrough, with the llm agent's senses and notebook. It is synchronous, so calls never interleave. */
export class Guide {
  readonly notebook: Notebook;
  #places = new PlaceHistory();
  /** The present, or the step that it was left from by going back. */
  #furthest: Moment;

  constructor(readonly playthrough: Playthrough) {
    this.notebook = new Notebook(undefined, playthrough.map);
    this.#furthest = playthrough.now;
    for (const moment of playthrough.history.moments) this.#note(moment);
    this.#recallPlaces();
    this.#recallRooms();
  }

  get game(): Game {
    return this.playthrough.game;
  }

  get mapText(): string {
    return mapText(this.notebook.atlas, this.game.roomId, Number.POSITIVE_INFINITY);
  }

  play(command: string): Report {
    const { game, playthrough } = this;
    if (playthrough.hasQuit) return this.report({ notice: OVER });
    const words = game.atMainPrompt ? unknownWords(game, command) : [];
    const wasOver = game.over;
    const { reward, forked } = this.#move(() => playthrough.play(command));
    const unknown = words.length > 0 && fill(DEFAULT_PROMPTS.unknownWords, { words: words.join(", ") });
    const advice = words.includes("goto") ? "To walk to a visited room, call go_to." : unknown;
    return this.report({ reward, notice: sentences(wasOver && game.over ? OVER : advice, forked) });
  }

  walkTo(name: string): Report {
    const goal = findRoom(this.playthrough.map, this.game.roomId, name);
    if (typeof goal === "string") throw new Error(goal);
    const { result, reward, forked } = this.#move(() => this.playthrough.walk(goal, goTo));
    const { steps, message, arrived } = result;
    if (steps.length === 0 && !arrived) throw new Error(message);
    const walked = steps.map(({ command }) => command).join(", ");
    return this.report({ reward, notice: sentences(message, walked && `Walked: ${walked}.`, forked) });
  }

  /** Goes to a save, or to a step. The notebook is kept, since what it tells is still true. */
  restore(point: string | number): Report {
    const { saves } = this.playthrough.history;
    const line = lineTo(this.#furthest);
    const moment = typeof point === "string" ? saves.get(point) : line[point];
    if (!moment && typeof point === "number")
      throw new RangeError(`The last step is ${this.#furthest.number}.`);
    if (!moment) throw new Error(`No save has that name. Saves: ${[...saves.keys()].join(", ") || "none"}.`);
    this.playthrough.rewind(moment);
    if (line[moment.number] !== moment) this.#furthest = moment;
    this.#recallPlaces();
    return this.report({ notice: `Restored to step ${moment.number}.` });
  }

  report({ reward = 0, notice = null }: Partial<Report> = {}): Report {
    const { game, notebook } = this;
    const { text, score, moves, done, won } = game.turn;
    const { location, maxScore } = game;
    const shown = shownText(game);
    return {
      ...{ game: game.name, seed: game.seed, step: this.playthrough.now.number, text, notice, reward },
      ...{
        score,
        maxScore,
        moves,
        done,
        over: game.over,
        won,
        asking: !game.atMainPrompt,
        location,
      },
      screen: game.prompt === "key" ? screenText(game.screen) : null,
      display: shown === text ? null : shown,
      otherStatus: otherStatus(game),
      ...this.#sense(game, this.playthrough.now),
      exits: location && describeExits(notebook.atlas, location.id),
      triedHere: this.#places.at(location?.id ?? null, TRIED_HERE_CHARS),
    };
  }

  #move<Result>(act: () => Result) {
    const { playthrough } = this;
    const { number: branch, last: before } = playthrough.branch;
    const result = act();
    const played = lineTo(playthrough.now, before);
    for (const moment of played) {
      this.#note(moment);
      this.#recordPlace(moment);
      this.#furthest = moment;
    }
    const forked =
      playthrough.branch.number !== branch &&
      `This game has been played on elsewhere, so this move began a new branch. To join the other, call resume_game with branch ${branch}.`;
    return { result, forked, reward: played.reduce((sum, { reward }) => sum + reward, 0) };
  }

  #sense(game: Game, { number, command, text }: Moment) {
    const { notebook } = this;
    const room = game.location;
    const perception = perceive(SENSES.map((sense) => freeLook(game, sense)));
    const seen = examineThings(game, notebook.toExamine(room, perception, `${command ?? ""}\n${text}`));
    const examined = notebook.sight(seen, number, room);
    if (room) notebook.atlas.see(room, perception.look, senseExits(game));
    return { ...perception, examined };
  }

  #note(moment: Moment) {
    const { number: step, command, text, reward, earlier } = moment;
    if (!earlier) return void this.notebook.keep({ step, room: null, command: "", text });
    const { done, won } = this.playthrough.standingAt(moment);
    // What is typed at a game that is over did not end it.
    const ends = done && !this.playthrough.standingAt(earlier).done;
    this.notebook.record({ step, from: earlier.room, command: command ?? "", text, reward, done: ends, won });
  }

  /** An answer or a key is nothing that was tried in the room. */
  #recordPlace({ command, text, earlier }: Moment) {
    if (earlier && !this.playthrough.standingAt(earlier).asking)
      this.#places.record(earlier.room?.id ?? null, { command: command ?? "", result: text });
  }

  #recallPlaces() {
    this.#places = new PlaceHistory();
    for (const moment of this.playthrough.line) this.#recordPlace(moment);
  }

  /** What the senses told is not stored, so each other room is sensed again as it was last seen. */
  #recallRooms() {
    const { playthrough } = this;
    const moments = playthrough.history.moments.filter((moment) => !playthrough.standingAt(moment).asking);
    const lastSeen = new Map(moments.map((moment) => [moment.room?.id, moment]));
    lastSeen.delete(playthrough.now.room?.id);
    for (const moment of lastSeen.values()) this.#sense(playthrough.gameAt(moment), moment);
  }
}
