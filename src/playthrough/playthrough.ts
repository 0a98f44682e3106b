import { setImmediate as breathe } from "node:timers/promises";
import type { Game } from "../game/index.js";
import { GameMap, type GoToResult, stepAndMap, walkTo } from "../world/map/index.js";
import { type EventLog, memoryLog, newEventId, type PlayEvent, turnEvent } from "./events.js";
import { type Branch, History, lineTo, type Moment } from "./history.js";
import { PlaythroughError } from "./playthrough-error.js";
import { Replayer, type Standing } from "./replayer.js";
import type { SaveSlot } from "./save-slot.js";

export const MOST_TURNS = 20_000;
const MOST_SAVES = 100;
const TURNS_PER_BREATH = 100;
const QUIT = /^\s*q(uit)?\W*$/i;

interface Keeping {
  readonly log: EventLog;
  /** Without one, the game's own SAVE is part of its state, which the seed and the commands alone decide. */
  readonly slot?: SaveSlot;
}

/** A game with its map, history, branches and saves. Every change is in its log before it is returned. */
export class Playthrough {
  readonly history = new History();
  readonly #replayer: Replayer;
  #map = new GameMap();
  /** The branch as this holder knows it. In the history, another may have played on. */
  #here: Branch;

  /** By default it begins where the game stands, and stores nothing. A log is played from the game's opening. */
  constructor(
    /** For reading and probing. Only the playthrough moves it. */
    readonly game: Game,
    private readonly keeping: Keeping = { log: memoryLog(turnEvent(game)) },
    events = keeping.log.readNew(),
  ) {
    this.#replayer = new Replayer(game);
    for (const event of events) this.#learn(event);
    this.#here = this.history.branch();
    this.#replayer.goTo(this.now);
  }

  /** As the constructor, but a long log does not keep a server's other games waiting. */
  static async resume(game: Game, keeping: Keeping): Promise<Playthrough> {
    const events = keeping.log.readNew();
    const playthrough = new Playthrough(game, keeping, events.slice(0, 1));
    for (let next = 1; next < events.length; next++) {
      playthrough.#learn(events[next]);
      if (next % TURNS_PER_BREATH === 0) await breathe();
    }
    playthrough.follow();
    return playthrough;
  }

  /** What has been seen on all branches: going back does not make a player forget. */
  get map(): GameMap {
    return this.#map;
  }

  get branch(): Branch {
    return this.#here;
  }

  get now(): Moment {
    return this.#here.last;
  }

  /** The opening, and every turn that led to the present. */
  get line(): Moment[] {
    return lineTo(this.now);
  }

  /** Whether the story has stopped, and takes no more input. */
  get hasQuit(): boolean {
    return this.game.prompt === "quit";
  }

  standingAt(moment: Moment): Standing {
    return this.#replayer.standingAt(moment);
  }

  /** A separate game, as this one was at a moment. */
  gameAt(moment: Moment): Game {
    return this.#comingBack(() => {
      this.#replayer.goTo(moment);
      return this.game.fork();
    });
  }

  /** If another holder has played on meanwhile, the turn starts a new branch. */
  play(command: string): Moment {
    this.#advance((record) => {
      stepAndMap(this.game, this.#map, command);
      record(command);
    });
    return this.now;
  }

  /** Walks to a room, a real turn for each move. By default as a person does: only if it will arrive. */
  walk(room: number, walker = walkTo): GoToResult {
    return this.#advance((record) =>
      walker(this.game, this.#map, room, { onStep: ({ command }) => record(command) }),
    );
  }

  /** Goes to any moment, on a new branch. The turns that are left behind stay on theirs. */
  rewind(to: Moment): void {
    if (to !== this.now) this.#rewind(to);
  }

  /** After the story has quit, goes back to the last turn that took a command. Only a QUIT leaves no branch. */
  takeBackQuit(): void {
    const { earlier } = this.now;
    if (!this.hasQuit || !earlier) return;
    const { line } = this;
    const to = line.findLast((moment) => !this.standingAt(moment).asking) ?? earlier;
    this.#rewind(to, QUIT.test(line[to.number + 1].command ?? ""));
  }

  /** Adds to the history and the map what other holders have played. The present stays as it is. */
  catchUp(): void {
    this.#comingBack(() => {
      for (const event of this.keeping.log.readNew()) this.#learn(event);
    });
  }

  /** Catches up, and goes to the end of a branch: by default, the one that was played last. */
  follow(branch?: number): void {
    this.catchUp();
    this.#here = this.history.branch(branch);
    this.#replayer.goTo(this.now);
  }

  /** Gives the present a name, to `rewind` to. */
  save(name: string): void {
    const { saves } = this.history;
    if (!saves.has(name) && saves.size >= MOST_SAVES) {
      throw new PlaythroughError("full", `A game holds at most ${MOST_SAVES} saves. Reuse a name.`);
    }
    this.#comingBack(() => this.#write({ type: "save", id: newEventId(), name, at: this.now.id }));
  }

  writeNotes(text: string): void {
    this.#comingBack(() => this.#write({ type: "notes", id: newEventId(), text }));
  }

  #rewind(to: Moment, dropped?: boolean) {
    const move = { branch: this.#here.number, from: this.now.id, to: to.id, dropped };
    this.#comingBack(() => this.#write({ type: "rewind", id: newEventId(), ...move }));
  }

  #advance<Result>(act: (record: (command: string) => void) => Result): Result {
    const { game, keeping } = this;
    if (this.hasQuit) throw new PlaythroughError("conflict", "The story has stopped, so nothing was played.");
    if (this.now.number >= MOST_TURNS) {
      throw new PlaythroughError(
        "full",
        `A game holds up to ${MOST_TURNS} turns. Rewind it, or start another.`,
      );
    }
    this.catchUp();
    return this.#comingBack(() => {
      let slot = this.#handSlot();
      let saved = game.machine.savedGame;
      return act((command) => {
        this.#replayer.leave();
        const { savedGame } = game.machine;
        const hasSaved = savedGame && savedGame !== saved;
        if (hasSaved) keeping.slot?.write(savedGame);
        this.#write({ ...turnEvent(game), branch: this.#here.number, after: this.now.id, command, slot });
        if (hasSaved) this.#replayer.lastSave = savedGame;
        saved = game.machine.savedGame;
        slot = undefined;
      });
    });
  }

  /** Lets the game's RESTORE find what the slot holds. Returns that if it is new to the game, for the log. */
  #handSlot() {
    const { machine } = this.game;
    const wanted = this.keeping.slot?.read(this.game, this.#replayer.lastSave);
    if (!wanted || (machine.savedGame && Buffer.compare(wanted, machine.savedGame) === 0)) return undefined;
    this.#replayer.leave();
    machine.savedGame = wanted;
    return Buffer.from(wanted).toString("base64");
  }

  /** Whatever happens, a full disk included, the game ends up at the present that the log holds. */
  #comingBack<Result>(work: () => Result): Result {
    try {
      return work();
    } finally {
      this.#replayer.goTo(this.now);
    }
  }

  /** An event counts where it falls in the log, which may be after some of another holder's. */
  #write(own: PlayEvent) {
    this.keeping.log.append(own);
    const events = this.keeping.log.readNew();
    for (const event of events) {
      if (event.id !== own.id) this.#learn(event);
      else if (events.length > 1 || event.type !== "turn") this.#here = this.#learn(event) ?? this.#here;
      else {
        this.#here = this.history.apply(event) as Branch;
        this.#replayer.arrive(this.now);
      }
    }
    if (events.length > 1) this.#replayer.goTo(this.now);
  }

  #learn(event: PlayEvent) {
    const branch = this.history.apply(event);
    if (branch && event.type === "turn") {
      if (event.start) this.#map = GameMap.fromJSON(event.start.map);
      this.#replayer.learn(branch.last, this.#map);
    }
    return branch;
  }
}
