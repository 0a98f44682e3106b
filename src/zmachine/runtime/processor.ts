import { Program } from "../compiler/program.js";
import { Fault, SnapshotError } from "../errors.js";
import { type Image, type MachineState, type Prompt, UNDO_LEVELS } from "../state/machine-state.js";
import { readQuetzal, writeQuetzal } from "../state/quetzal.js";
import { HEADER, stampHeader } from "../story/header.js";
import type { Story } from "../story/story.js";
import { NEWLINE } from "../text/charset.js";
import { Frame, listFrames, packSite, Request, Result, SUSPENDED, unpackSite } from "./frame.js";
import type { Shelf } from "./memory.js";
import { INITIAL_OUTPUT } from "./output.js";
import { createServices, type Services } from "./services.js";

/** The bits of Flags 2 that outlive a restart or a restore: transcript and fixed pitch. */
const KEPT_FLAGS = 0x03;
const RESTORED = 2;
/** What the requests cost, in the budget's units. */
const REQUEST_WORK = 50;
const WHOLE_MEMORY_WORK = 30_000;

/** Runs a story's compiled code from one prompt to the next. There is one for each story, shared by its machines. */
export class Processor {
  readonly services: Services;
  readonly program: Program;
  prompt: Prompt = "quit";
  savedGame: Uint8Array | null = null;
  frame: Frame;
  private textBuffer = 0;
  private parseBuffer = 0;
  private undo: readonly Image[] = [];
  private readonly initial: Image;

  private request: Request = Request.quit;
  private first = 0;
  private second = 0;
  /** The outermost frame saved so far while the stack unwinds. */
  private unwound: Frame | null = null;

  constructor(private readonly story: Story) {
    this.services = createServices(story);
    this.program = new Program(this.services, {
      ask: (request, first, second) => {
        this.request = request;
        this.first = first;
        this.second = second;
        this.unwound = null;
      },
      saveFrame: (site, values, depth) => {
        const frame = new Frame(site, values, depth, null);
        if (this.unwound === null) this.frame = frame;
        else this.unwound.caller = frame;
        this.unwound = frame;
        return SUSPENDED;
      },
    });
    const address = story.bytes.readUInt16BE(HEADER.start);
    this.frame = new Frame(
      packSite({ address, result: Result.discard, passed: 0, localCount: 0 }),
      [],
      0,
      null,
    );
    stampHeader(this.services.bytes, story.bytes);
    this.services.dirty[0] = 1;
    this.initial = this.image();
  }

  start(seed: number): void {
    const { output, random } = this.services;
    this.undo = [];
    this.savedGame = null;
    this.load(this.initial);
    output.restore(INITIAL_OUTPUT);
    output.beginTurn();
    random.reset(seed);
    this.run(0);
  }

  answer(input: string): void {
    const { output, keyboard } = this.services;
    output.beginTurn();
    if (this.prompt === "key") {
      output.recordKey(input.charAt(0));
      this.run(keyboard.key(input));
    } else if (this.prompt === "line") {
      output.echo(input);
      keyboard.line(input, this.textBuffer, this.parseBuffer);
      this.run(NEWLINE);
    }
  }

  /** Given a shelf, memory goes there, and the state is good only for `restore` with that shelf. */
  capture(shelf?: Shelf): MachineState {
    const { memory, props, random, output } = this.services;
    return {
      story: this.story,
      pages: shelf ? memory.shelve(shelf) : memory.capture(),
      frame: this.frame,
      reshaped: props.reshaped,
      prompt: this.prompt,
      textBuffer: this.textBuffer,
      parseBuffer: this.parseBuffer,
      random: random.capture(),
      output: output.capture(),
      undo: this.undo,
      savedGame: this.savedGame,
    };
  }

  restore(state: MachineState, shelf?: Shelf): void {
    this.load(state, shelf);
    this.services.random.restore(state.random);
    this.services.output.restore(state.output);
    this.prompt = state.prompt;
    this.textBuffer = state.textBuffer;
    this.parseBuffer = state.parseBuffer;
    this.undo = state.undo;
    this.savedGame = state.savedGame;
  }

  /** Resumes one frame at a time: a caller stays frozen until its callee returns. */
  private run(resumeWith: number): void {
    let value = resumeWith;
    while (value !== SUSPENDED) {
      const { frame } = this;
      this.services.memory.markGlobalsDirty();
      value = this.program.continuation(frame)(frame, value);
      if (value === SUSPENDED) {
        (this.unwound as Frame).caller = frame.caller;
        value = this.serve();
      } else this.returnTo(frame.caller);
    }
  }

  /** Returns the value to resume with, or SUSPENDED to wait for the player. */
  private serve(): number {
    const { budget, output, random } = this.services;
    const { first, second } = this;
    budget.spend(REQUEST_WORK);
    switch (this.request) {
      case Request.line:
        this.textBuffer = first;
        this.parseBuffer = second;
        return this.wait("line");
      case Request.key:
        return this.wait("key");
      case Request.quit:
        return this.wait("quit");
      case Request.saveUndo:
        this.undo = withLatest(this.undo, this.image());
        return 1;
      case Request.restoreUndo: {
        const latest = this.undo.at(-1);
        this.undo = this.undo.slice(0, -1);
        return latest ? this.goBackTo(latest) : 0;
      }
      case Request.save:
        budget.spend(WHOLE_MEMORY_WORK);
        this.savedGame = writeQuetzal(this.story, this.image());
        return 1;
      case Request.restore:
        return this.restoreSavedGame();
      case Request.restart:
        output.restore(INITIAL_OUTPUT);
        random.reset(random.seed);
        return this.goBackTo(this.initial);
      case Request.catch:
        return this.frames().length - 1;
      case Request.throw:
        this.returnTo(this.frames()[second]?.caller ?? null);
        return first;
      case Request.jump: {
        const { site, values, depth, caller } = this.frame;
        const from = unpackSite(site);
        const address = Math.max(0, from.address + first - 2);
        this.frame = new Frame(packSite({ ...from, address }), values, depth, caller);
        return 0;
      }
    }
  }

  private wait(prompt: Prompt): number {
    this.prompt = prompt;
    return SUSPENDED;
  }

  private returnTo(caller: Frame | null): void {
    if (caller === null) throw new Fault("it returned with no routine to return to");
    this.frame = caller;
  }

  private frames(): Frame[] {
    const frames = listFrames(this.frame);
    this.services.budget.spend(frames.length);
    return frames;
  }

  private image(): Image {
    return {
      pages: this.services.memory.capture(),
      frame: this.frame,
      reshaped: this.services.props.reshaped,
    };
  }

  private load({ pages, frame, reshaped }: Image, shelf?: Shelf): void {
    const { memory, props } = this.services;
    if (shelf) memory.unshelve(shelf, pages);
    else memory.restore(pages);
    props.reshaped = reshaped ?? !memory.hasShapeOf(this.story.bytes);
    this.frame = frame;
  }

  private restoreSavedGame(): number {
    try {
      if (!this.savedGame) return 0;
      const image = readQuetzal(this.story, this.savedGame);
      if (this.story.version === 3) this.services.output.splitWindow(0);
      return this.goBackTo(image);
    } catch (error) {
      if (error instanceof SnapshotError) return 0;
      throw error;
    }
  }

  private goBackTo(image: Image): number {
    const { memory, budget } = this.services;
    budget.spend(WHOLE_MEMORY_WORK);
    const kept = memory.bytes[HEADER.flags2] & KEPT_FLAGS;
    this.load(image);
    // A save made by another interpreter describes that interpreter.
    stampHeader(memory.bytes, this.story.bytes);
    memory.setByte(HEADER.flags2, (memory.bytes[HEADER.flags2] & ~KEPT_FLAGS) | kept);
    return RESTORED;
  }
}

/** Most stories save for undo on every turn, and a spread costs several times this loop. */
function withLatest(undo: readonly Image[], latest: Image): Image[] {
  const kept = Math.min(undo.length, UNDO_LEVELS - 1);
  const next = new Array<Image>(kept + 1);
  for (let level = 0; level < kept; level++) next[level] = undo[undo.length - kept + level];
  next[kept] = latest;
  return next;
}
