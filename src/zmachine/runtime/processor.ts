import { FAULTS, Service } from "../core/host.js";
import { IMAGE } from "../core/images.js";
import {
  DIRTY,
  EXCHANGE,
  FONT,
  FUEL,
  IN_UPPER,
  MAX_IMAGE_BYTES,
  PROMPT,
  SCREEN_ON,
  SEED,
  TEXT,
  TEXT_END,
  TRANSCRIPT,
  TRANSCRIPT_END,
  UNDO,
  UNDO_COUNT,
  UNDO_LEVELS,
  UPPER,
} from "../core/layout.js";
import { MARK } from "../core/memory.js";
import { Fault, SnapshotError } from "../errors.js";
import { Program } from "../program/program.js";
import { type Image, packImage } from "../state/image.js";
import {
  type MachineState,
  PROMPTS,
  type Prompt,
  type UndoLevels,
  undoLevelsOf,
} from "../state/machine-state.js";
import { readQuetzal, writeQuetzal } from "../state/quetzal.js";
import { HEADER, stampHeader } from "../story/header.js";
import type { Story } from "../story/story.js";
import { Core } from "./core.js";
import { Request, Result } from "./frame.js";
import { Keyboard } from "./keyboard.js";
import { statusLine } from "./teletype.js";

/** The bits of Flags 2 that outlive a restart or a restore: transcript and fixed pitch. */
const KEPT_FLAGS = 0x03;
const RESTORED = 2;
/** What saving or loading all of memory costs, in the budget's units. */
const WHOLE_MEMORY_WORK = 30_000;
export const MOST_FUEL = 0x7fffffff;

/** Runs a story from one prompt to the next. There is one for each story, shared by its machines. */
export class Processor {
  readonly core: Core;
  readonly program: Program;
  readonly keyboard: Keyboard;
  savedGame: Uint8Array | null = null;
  /** The undo levels, but for those that the core still holds. */
  private undo = undoLevelsOf([]);
  private readonly initial: MachineState;

  constructor(private readonly story: Story) {
    const core = new Core(story);
    this.core = core;
    this.keyboard = new Keyboard(core, (request) => this.finish(request));
    this.program = new Program(core, (service, first, second, third) =>
      this.serve(service, first, second, third),
    );
    core.calls.indexProperties();
    core.calls.guardStrings();
    const site = { address: core.word(HEADER.start), result: Result.discard, passed: 0, localCount: 0 };
    this.load(packImage(story, new Uint8Array(), [{ site, values: [] }]));
    this.resetOutput();
    this.initial = this.capture(false);
  }

  get prompt(): Prompt {
    return PROMPTS[this.core.get(PROMPT)];
  }

  /** What this turn sent to the main window. */
  get text(): string {
    return this.core.text(TEXT, this.core.get(TEXT_END));
  }

  get transcript(): string {
    return this.keyboard.echo + this.core.text(TRANSCRIPT, this.core.get(TRANSCRIPT_END));
  }

  start(seed: number, budget: number): void {
    const { core } = this;
    this.restore(this.initial);
    core.set(SEED, seed);
    core.calls.drawRandom(0);
    this.keyboard.echo = this.keyboard.commands = "";
    core.set(FUEL, budget);
    core.calls.startTurn();
    this.finish(core.calls.run(0));
  }

  answer(input: string, budget: number): void {
    this.core.set(FUEL, budget);
    this.keyboard.type(input);
  }

  /** Answers a prompt for a key, and tells whether the story showed the character. */
  echoes(character: string, budget: number): boolean {
    this.core.set(FUEL, budget);
    this.core.calls.startTurn();
    return this.keyboard.pressEchoed(character);
  }

  capture(forgetsRecent: boolean): MachineState {
    const { story, core, savedGame } = this;
    const packed = core.bytes.latin1Slice(EXCHANGE, EXCHANGE + core.calls.saveState(forgetsRecent ? 1 : 0));
    return { story, packed, undo: this.collectUndo(), savedGame };
  }

  restore(state: MachineState): void {
    const { core } = this;
    core.calls.loadState(core.bytes.latin1Write(state.packed, EXCHANGE));
    this.undo = state.undo;
    this.savedGame = state.savedGame;
  }

  private serve(service: number, first: number, second: number, third: number): number {
    switch (service) {
      case Service.interpreted:
        this.program.endStretch();
        return 0;
      case Service.continuation:
        return this.program.continuation(first, second);
      case Service.verify:
        return Number(this.story.verified);
      case Service.statusLine:
        for (const character of statusLine(this.core)) this.core.calls.typeUnit(character.charCodeAt(0));
        return 0;
      default:
        throw new Fault(FAULTS[first].replace("#", `${second}`).replace("#", `${third}`));
    }
  }

  /** Serves the requests that the core leaves to the host, until the story waits for the player. */
  private finish(first: number): void {
    for (let request = first; request > Request.quit; ) request = this.core.calls.run(this.resultOf(request));
  }

  private resultOf(request: number): number {
    switch (request) {
      case Request.restoreUndo: {
        const latest = this.collectUndo().at(-1);
        this.undo = undoLevelsOf(this.undo.slice(0, -1));
        return latest ? this.goBackTo(latest) : 0;
      }
      case Request.save:
        this.core.spend(WHOLE_MEMORY_WORK);
        this.savedGame = writeQuetzal(this.story, this.image());
        return 1;
      case Request.restore:
        return this.restoreSavedGame();
      default:
        this.resetOutput();
        this.core.calls.drawRandom(0);
        return this.goBackTo(this.initial.packed);
    }
  }

  private resetOutput(): void {
    const { core } = this;
    core.bytes.fill(0, IN_UPPER.immediate, UPPER);
    core.set(SCREEN_ON, 1);
    core.set(FONT, 1);
  }

  /** Most stories save for undo on every turn, so the levels stay in the core until they are needed. */
  private collectUndo(): UndoLevels {
    const { core, undo } = this;
    const count = core.get(UNDO_COUNT);
    if (count === 0) return undo;
    const { bytes, cells } = core;
    // The levels move down by as many places as there are new ones.
    const level = (place: number): Image => {
      const from = (place + count) % UNDO_LEVELS;
      const kept = undo[from];
      const start = UNDO + from * MAX_IMAGE_BYTES;
      return place + count < UNDO_LEVELS
        ? kept
        : bytes.latin1Slice(start, start + cells[(start + IMAGE.size) >> 2]);
    };
    core.set(UNDO_COUNT, 0);
    this.undo = [level(0), level(1), level(2), level(3)];
    return this.undo;
  }

  private image(): Image {
    return this.core.bytes.latin1Slice(EXCHANGE, EXCHANGE + this.core.calls.saveImage(EXCHANGE));
  }

  /** A save made by another interpreter describes that interpreter, so the header is stamped again. */
  private load(image: Image): void {
    const { bytes, calls } = this.core;
    bytes.latin1Write(image, EXCHANGE);
    calls.loadImage(MARK.both);
    stampHeader(bytes, this.story.bytes);
    bytes[DIRTY] = MARK.both;
  }

  private restoreSavedGame(): number {
    try {
      if (!this.savedGame) return 0;
      const image = readQuetzal(this.story, this.savedGame);
      if (this.story.version === 3) this.core.calls.splitWindow(0);
      return this.goBackTo(image);
    } catch (error) {
      if (error instanceof SnapshotError) return 0;
      throw error;
    }
  }

  private goBackTo(image: Image): number {
    const { core } = this;
    core.spend(WHOLE_MEMORY_WORK);
    const kept = core.bytes[HEADER.flags2] & KEPT_FLAGS;
    this.load(image);
    core.calls.storeByte(HEADER.flags2, (core.bytes[HEADER.flags2] & ~KEPT_FLAGS) | kept);
    return RESTORED;
  }
}
