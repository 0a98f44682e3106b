import { CHANGED_PAGES, FUEL, PROMPT_SITE, TELETYPE_ON } from "./core/layout.js";
import { EmulatorHaltedError, haltReason, SnapshotError } from "./errors.js";
import { EARNED } from "./program/program.js";
import type { Core } from "./runtime/core.js";
import { SUSPENDED } from "./runtime/frame.js";
import { ObjectTable } from "./runtime/object-table.js";
import { MOST_FUEL, Processor } from "./runtime/processor.js";
import { type Printout, printoutOf } from "./runtime/teletype.js";
import { rowsOf } from "./screen/cells.js";
import { type Screen, screenOf } from "./screen/screen.js";
import { cellsOf, hasRowsBelowStatus, statusLineOf } from "./screen/status-line.js";
import { framesOf } from "./state/image.js";
import type { MachineState, Prompt, RandomState } from "./state/machine-state.js";
import { readQuetzal } from "./state/quetzal.js";
import { randomRegisters, randomStateOf } from "./state/registers.js";
import { pageCount } from "./story/pages.js";
import type { Story } from "./story/story.js";
import { Dictionary } from "./text/dictionary.js";

export interface SendOptions {
  /** The most work that this input may take, where a call or a turn of a short loop counts 1. */
  budget?: number;
  /**
   * False spares building the text of a routine turn, which then gives "". A turn is routine if it ends at the prompt
   * where it began, and prints no asterisk, as a banner would.
   */
  text?: boolean;
}

interface Seat {
  processor: Processor;
  owner: Machine | null;
  /** The story's part of the processor's memory. */
  memory: Uint8Array;
}

/** All machines on a story take turns on one processor: each WebAssembly memory reserves gigabytes of addresses. */
const seats = new WeakMap<Story, Seat>();

const DEFAULT_BUDGET = 30_000_000;
/** A fault is undone by replaying from a checkpoint, which spares every step a snapshot. These bound the replay. */
const MAX_REPLAYED_INPUTS = 100;
const MAX_REPLAYED_WORK = 1_000_000;
/** Any 16-bit address, and any object's entry, can be read. */
const READABLE = 0x18000;

/** A field may take only letters, only digits, or one of a few letters. */
const FIELD_PROBES = "a1my";
const PROBE_BUDGET = 100_000;

const budgetOf = (options?: SendOptions) => Math.min(options?.budget ?? DEFAULT_BUDGET, MOST_FUEL);

function newSeat(story: Story): Seat {
  const processor = new Processor(story);
  const memory = processor.core.bytes.subarray(0, Math.max(story.bytes.length, READABLE) + 32);
  const seat = { processor, owner: null, memory };
  seats.set(story, seat);
  return seat;
}

/** Compiles what has run of a story into the cache that `cacheCode` gave it. Call it when play is over. */
export function fillCache(story: Story): void {
  seats.get(story)?.processor.program.fillCache();
}

/** A running story. */
export class Machine {
  /** The work that the last input took, in the budget's units. */
  work = 0;
  /** What the last input sent to the transcript (stream 2) and to the record of commands (stream 4). */
  transcript = "";
  commandRecord = "";
  /** While this is a list, every turn adds its printout. */
  printouts: Printout[] | null = null;
  readonly objects: ObjectTable;
  readonly dictionary: Dictionary;
  private readonly seat: Seat;
  /** The state is `checkpoint` followed by the first `inputCount` inputs; null after a direct write, until the next snapshot. */
  private checkpoint: MachineState | null = null;
  private readonly inputs: string[] = [];
  private inputCount = 0;
  private workSinceCheckpoint = 0;
  /** Whether the core's marks of recent pages go back to the caller's last snapshot. */
  private knowsChanges = false;
  private copy: Buffer | undefined;
  private isCopyCurrent = false;

  constructor(readonly story: Story) {
    this.seat = seats.get(story) ?? newSeat(story);
    const core = () => this.core;
    this.objects = new ObjectTable(story, core);
    // A dictionary that play cannot change is read without taking the processor from another machine.
    const isFixed = story.dictionaryAddress >= story.staticBase;
    this.dictionary = new Dictionary(story, isFixed ? () => this.seat.processor.core : core);
  }

  /** Runs the story from its beginning to its first prompt, and returns the main window's text. */
  start(seed: number): string {
    const { processor, owner } = this.seat;
    owner?.leaveSeat();
    this.seat.owner = null;
    this.knowsChanges = false;
    processor.core.set(TELETYPE_ON, Number(this.printouts !== null));
    const { program } = processor;
    try {
      program.mayInterrupt = true;
      processor.start(seed, DEFAULT_BUDGET);
      program.mayInterrupt = false;
    } catch (error) {
      program.mayInterrupt = false;
      if (error !== EARNED) throw halted(error, null);
      this.compile();
      return this.start(seed);
    }
    this.seat.owner = this;
    this.setCheckpoint(null);
    this.finishTurn(DEFAULT_BUDGET);
    return processor.text;
  }

  /** Answers the prompt and returns the main window's text. After a fault the machine is as it was before. */
  send(input: string, options?: SendOptions): string {
    const { processor } = this;
    const replayIsLong =
      this.inputCount >= MAX_REPLAYED_INPUTS || this.workSinceCheckpoint > MAX_REPLAYED_WORK;
    const checkpoint = this.checkpoint === null || replayIsLong ? this.settle() : this.checkpoint;
    const budget = budgetOf(options);
    processor.core.set(TELETYPE_ON, this.printouts === null ? 0 : 1);
    const { program } = processor;
    const quietSite = options?.text === false ? this.promptSite : null;
    try {
      program.mayInterrupt = true;
      processor.answer(input, budget);
      program.mayInterrupt = false;
    } catch (error) {
      program.mayInterrupt = false;
      if (error === EARNED) this.compile();
      this.replay(checkpoint);
      if (error === EARNED) return this.send(input, options);
      throw halted(error, input);
    }
    this.inputs[this.inputCount++] = input;
    this.finishTurn(budget);
    const isRoutine =
      quietSite !== null && quietSite === this.promptSite && !processor.core.calls.hasAsterisk();
    return isRoutine ? "" : processor.text;
  }

  /** Runs one routine and takes back all that it did. Null if it faults or asks for input. */
  call(packedAddress: number, options?: SendOptions): { text: string; result: number } | null {
    const { processor, core } = this;
    const before = this.settle();
    core.set(FUEL, budgetOf(options));
    core.set(TELETYPE_ON, 0);
    try {
      const result = core.calls.callAlone(packedAddress & 0xffff);
      return result === SUSPENDED ? null : { text: processor.text, result };
    } catch (error) {
      if (haltReason(error) === null) throw error;
      return null;
    } finally {
      this.rewind(before);
    }
  }

  /** Lends a second machine in some state, and then gives the working memory back to whichever had it. */
  static aside<Result>(state: MachineState, use: (machine: Machine) => Result): Result {
    const machine = new Machine(state.story);
    const { owner } = machine.seat;
    machine.restore(state);
    try {
      return use(machine);
    } finally {
      owner?.takeSeat();
    }
  }

  /** As a snapshot, but `changedPages` goes on counting from the last one. */
  get state(): MachineState {
    return this.settle();
  }

  /** Compiles the whole story now, rather than once play has earned it. Play is the same either way. */
  compile(): void {
    this.seat.processor.program.compile(true);
  }

  snapshot(): MachineState {
    const state = this.settle(true);
    this.knowsChanges = true;
    return state;
  }

  restore(state: MachineState): void {
    if (state.story !== this.story && state.story.hash !== this.story.hash) {
      throw new SnapshotError("This snapshot belongs to another story file.");
    }
    const { owner, processor } = this.seat;
    if (state === this.checkpoint && this.inputCount === 0) this.settle(true);
    else if (owner === this) processor.restore(state);
    this.setCheckpoint(state);
    this.knowsChanges = true;
  }

  get prompt(): Prompt {
    return this.processor.prompt;
  }

  /** Identifies the stack of calls that is waiting, and so tells the main parser from a question or a menu. */
  get promptSite(): number {
    const { core } = this;
    return core.get(PROMPT_SITE) || core.calls.hashSites();
  }

  get seed(): number {
    return this.randomState.seed;
  }

  /** Where each waiting routine will resume, outermost first. */
  get callStack(): number[] {
    return framesOf(this.settle().packed).map(({ site }) => site.address);
  }

  get randomState(): RandomState {
    const { core } = this;
    return randomStateOf((register) => core.get(register));
  }

  set randomState(state: RandomState) {
    for (const [register, value] of randomRegisters(state)) this.core.set(register, value);
    this.setCheckpoint(null);
  }

  /** Uses up so many random numbers, as the story would. */
  skipRandom(draws: number): void {
    for (let draw = 0; draw < draws; draw++) this.core.calls.drawRandom(1);
    this.setCheckpoint(null);
  }

  get upperWindow(): string {
    return rowsOf(cellsOf(this.core)).join("\n").trimEnd();
  }

  /** The status line's parts, such as the room, the score and the time, in every version. */
  get statusLine(): string[] {
    return statusLineOf(this.core);
  }

  /** False if `screen.rows` is sure to be empty, which is much quicker to tell. */
  get showsRows(): boolean {
    return hasRowsBelowStatus(this.core);
  }

  get screen(): Screen {
    const awaits = this.prompt === "key" && this.isAtField() ? "field" : this.prompt;
    return screenOf(this.core, awaits);
  }

  /** The story's own save slot, as Quetzal. Setting it checks the file. */
  get savedGame(): Uint8Array | null {
    return this.processor.savedGame;
  }

  set savedGame(quetzal: Uint8Array | null) {
    if (quetzal) readQuetzal(this.story, quetzal);
    this.processor.savedGame = quetzal && Buffer.from(quetzal);
    this.setCheckpoint(null);
  }

  /** This machine's own copy of its memory, for reading. Asking for it brings it up to date. */
  get memory(): Uint8Array {
    if (!this.copy) this.copy = Buffer.from(this.borrowMemory());
    else if (!this.isCopyCurrent) this.copy.set(this.borrowMemory().subarray(0, this.story.staticBase));
    this.isCopyCurrent = true;
    return this.copy;
  }

  /** The working memory itself, for reading. It follows this machine only until another on the story is used. */
  borrowMemory(): Uint8Array {
    this.takeSeat();
    return this.seat.memory;
  }

  word(address: number): number {
    const memory = this.borrowMemory();
    return (memory[address] << 8) | memory[address + 1];
  }

  global(index: number): number {
    return this.word(this.story.globalsAddress + 2 * index);
  }

  setWord(address: number, value: number): void {
    if (!(address >= 0 && address + 1 < this.story.staticBase))
      throw new RangeError(`Address ${address} is not in dynamic memory.`);
    this.core.calls.storeWord(address, value);
    this.setCheckpoint(null);
  }

  setGlobal(index: number, value: number): void {
    this.setWord(this.story.globalsAddress + 2 * index, value);
  }

  /** Empty if there is no string at that address. */
  decodeText(address: number): string {
    return this.core.tryDecode(address);
  }

  /** The pages that may differ from the last snapshot that the caller took or restored. */
  changedPages(): number[] {
    const { calls, units } = this.core;
    if (!this.knowsChanges) return Array.from({ length: pageCount(this.story) }, (_, page) => page);
    const pages: number[] = [];
    for (let at = 0, count = calls.listRecentPages(); at < count; at++)
      pages.push(units[CHANGED_PAGES / 2 + at]);
    return pages;
  }

  private get core(): Core {
    return this.processor.core;
  }

  private get processor(): Processor {
    this.takeSeat();
    return this.seat.processor;
  }

  /** Tries a few keys, and takes them back. */
  private isAtField(): boolean {
    const before = this.settle();
    return [...FIELD_PROBES].some((character) => {
      try {
        return this.processor.echoes(character, PROBE_BUDGET);
      } catch (error) {
        if (haltReason(error) === null) throw error;
        return false;
      } finally {
        this.rewind(before);
      }
    });
  }

  private takeSeat(): void {
    const { seat } = this;
    if (seat.owner === this) return;
    if (this.checkpoint === null) throw new Error("This machine has not been started.");
    seat.owner?.leaveSeat();
    seat.processor.restore(this.checkpoint);
    seat.owner = this;
  }

  private leaveSeat(): void {
    this.settle();
    this.knowsChanges = false;
  }

  private replay(checkpoint: MachineState): void {
    this.rewind(checkpoint);
    for (const earlier of this.inputs.slice(0, this.inputCount))
      this.seat.processor.answer(earlier, MOST_FUEL);
  }

  private rewind(state: MachineState): void {
    this.seat.processor.restore(state);
    this.knowsChanges = false;
  }

  /** Brings the checkpoint up to date. For the caller's snapshot, it also clears the marks of recent pages. */
  private settle(isSnapshot = false): MachineState {
    const { seat, checkpoint } = this;
    if (checkpoint !== null && this.inputCount === 0) {
      if (isSnapshot && seat.owner === this) seat.processor.core.calls.forgetRecent();
      return checkpoint;
    }
    if (seat.owner !== this) this.takeSeat();
    const state = seat.processor.capture(isSnapshot);
    this.setCheckpoint(state);
    return state;
  }

  private setCheckpoint(state: MachineState | null): void {
    this.checkpoint = state;
    this.inputCount = 0;
    this.workSinceCheckpoint = 0;
    this.isCopyCurrent = false;
  }

  private finishTurn(budget: number): void {
    const { processor } = this.seat;
    const { core } = processor;
    this.printouts?.push(printoutOf(core, processor.prompt));
    this.work = budget - core.get(FUEL);
    this.workSinceCheckpoint += this.work;
    this.transcript = processor.transcript;
    this.commandRecord = processor.keyboard.commands;
    this.isCopyCurrent = false;
    processor.program.turns++;
  }
}

function halted(error: unknown, command: string | null): unknown {
  const reason = haltReason(error);
  return reason === null ? error : new EmulatorHaltedError({ reason, command });
}
