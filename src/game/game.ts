import { Machine, type Screen, SnapshotError, type Story } from "../zmachine/index.js";
import type { CatalogEntry } from "./catalog/catalog.js";
import type { Facts } from "./detect/facts.js";
import type { Referee } from "./judging/referee.js";
import { namedFault } from "./named-fault.js";
import { checkSeed } from "./seed.js";
import { Snapshot } from "./snapshot.js";
import type { GameObject, Surroundings } from "./surroundings/surroundings.js";
import type { Turn } from "./turn.js";
import { withoutPrompt } from "./without-prompt.js";

export interface ResetOptions {
  seed?: number;
  /** Whether to play the catalog's intro inputs. */
  intro?: boolean;
}

export interface StepOptions {
  /** Calls and loop turns allowed before the step counts as a runaway. Keep it low for probes. */
  budget?: number;
  /** False for a probe that ignores the reply. The turn's text may then be empty; all else is the same. */
  text?: boolean;
}

/** Everything about a game that play does not change. */
export interface GameSource {
  readonly name: string;
  readonly file: string | null;
  readonly entry: CatalogEntry | null;
  readonly story: Story;
  readonly referee: Referee;
  readonly surroundings: Surroundings;
}

const RESTART = /^\s*restart\b/i;
const NO_TURN: Turn = { text: "", reward: 0, score: null, moves: null, done: false, won: false };

/** A story being played: synchronous and mutable. Get one from `openGame`. */
export class Game {
  readonly machine: Machine;
  readonly #source: GameSource;
  #seed = 0;
  #intro = true;
  #opening = NO_TURN;
  #turn = NO_TURN;

  constructor(source: GameSource) {
    this.#source = source;
    this.machine = new Machine(source.story);
  }

  get name(): string {
    return this.#source.name;
  }
  get title(): string {
    return this.#source.entry?.title ?? this.name;
  }
  get file(): string | null {
    return this.#source.file;
  }
  get entry(): CatalogEntry | null {
    return this.#source.entry;
  }
  get story(): Story {
    return this.#source.story;
  }
  get hash(): string {
    return this.#source.story.hash;
  }
  get facts(): Facts {
    return this.#source.referee.facts;
  }
  /** Whether the catalog corrects what is detected of this game. */
  get hasOverrides(): boolean {
    return Object.keys(this.#source.referee.override).length > 0;
  }
  get maxScore(): number | null {
    return this.#source.referee.maxScore(this.machine);
  }
  get seed(): number {
    return this.#seed;
  }
  /** What the last reset returned. */
  get opening(): Turn {
    return this.#opening;
  }
  /** The latest turn. It travels with snapshots. */
  get turn(): Turn {
    return this.#turn;
  }
  get done(): boolean {
    return this.#turn.done;
  }
  /** Whether play cannot go on but by starting again or going back. After a resurrection, only `done` is true. */
  get over(): boolean {
    return this.done && !this.#source.referee.playsOn(this.machine, this.#turn.text);
  }
  get won(): boolean {
    return this.#turn.won;
  }
  get score(): number | null {
    return this.#source.referee.score(this.machine, this.#turn);
  }
  get moves(): number | null {
    return this.#source.referee.moves(this.machine);
  }
  get prompt(): "line" | "key" | "quit" {
    return this.machine.prompt;
  }
  /** False at a key prompt, a menu or a question. */
  get atMainPrompt(): boolean {
    return this.#source.referee.isAtParser(this.machine);
  }
  get upperWindow(): string {
    return this.machine.upperWindow;
  }
  /** The status line's parts, such as the room, the score and the time. */
  get statusLine(): string[] {
    return this.machine.statusLine;
  }
  /** What the story shows besides the turn's text: menus, forms, boxes and maps. */
  get screen(): Screen {
    return this.machine.screen;
  }

  get player(): number | null {
    return this.#source.surroundings.player(this.machine);
  }

  /** The room, also when the player sits in something or stands in the dark. */
  get location(): GameObject | null {
    return this.#source.surroundings.location(this.machine, this.turn);
  }

  /** The room's number alone, for callers that do not need its name. */
  get roomId(): number | null {
    return this.#source.surroundings.roomId(this.machine);
  }

  get inventory(): GameObject[] {
    return this.#source.surroundings.inventory(this.machine);
  }

  objectName(id: number): string {
    return this.#source.surroundings.objectName(this.machine, id);
  }

  /** Starts again, by default as the last reset did. Returns all the text up to the first step. */
  reset({ seed = this.#seed, intro = this.#intro }: ResetOptions = {}): Turn {
    checkSeed(seed);
    const inputs = (intro && this.#source.entry?.intro) || [];
    let pages: string[];
    try {
      pages = [this.machine.start(seed), ...inputs.map((input) => this.machine.send(input))];
    } catch (error) {
      throw namedFault(error, this.name);
    }
    this.#seed = seed;
    this.#intro = intro;
    const text = pages.map(withoutPrompt).filter(Boolean).join("\n\n");
    this.#opening = this.#turn = this.#source.referee.opening(this.machine, text);
    return this.#opening;
  }

  step(command: string, options?: StepOptions): Turn {
    if (typeof command !== "string") throw new TypeError(`A command is a string, not ${typeof command}.`);
    const { machine } = this;
    const wasOver = this.#turn.done && !this.atMainPrompt;
    const needsText = options?.text === false && (wasOver || !this.#source.referee.judgesUnread(machine));
    let text = "";
    try {
      if (machine.prompt !== "quit")
        text = withoutPrompt(machine.send(command, needsText ? { ...options, text: true } : options));
    } catch (error) {
      throw namedFault(error, this.name);
    }
    // Whatever is typed at the final question, the game is over until play starts again.
    const staysOver = wasOver && !this.atMainPrompt && (machine.prompt === "quit" || !RESTART.test(command));
    this.#turn = staysOver
      ? { ...this.#turn, text, reward: 0 }
      : this.#source.referee.judge(machine, text, this.#turn);
    return this.#turn;
  }

  /** What a command would lead to. The game is left untouched. */
  peek(command: string, options?: StepOptions): Turn {
    const here = this.snapshot();
    try {
      return this.step(command, options);
    } finally {
      this.restore(here);
    }
  }

  snapshot(): Snapshot {
    return new Snapshot(this.machine.snapshot(), this.#turn, this.#seed);
  }

  /** Takes a snapshot, its bytes, or its JSON string. */
  restore(saved: Snapshot | Uint8Array | string): void {
    const snapshot = saved instanceof Snapshot ? saved : this.deserialize(saved);
    this.machine.restore(snapshot.state);
    this.#turn = snapshot.turn;
    this.#seed = snapshot.seed;
  }

  deserialize(saved: Uint8Array | string): Snapshot {
    const bytes = typeof saved === "string" ? Buffer.from(saved, "base64") : saved;
    if (!ArrayBuffer.isView(bytes))
      throw new SnapshotError("Expected game.snapshot(), or its serialized form.");
    const { state, turn, seed } = Snapshot.deserialize(this.story, bytes);
    return new Snapshot(state, this.#source.referee.recount(state, turn), seed);
  }

  /** An independent game in the same state. */
  fork(): Game {
    const twin = new Game(this.#source);
    twin.restore(this.snapshot());
    twin.#opening = this.#opening;
    twin.#intro = this.#intro;
    return twin;
  }
}
