import type { Game, Snapshot, Turn } from "../../game/index.js";
import { siteOf } from "../../game/prompt-site.js";
import type { EmulatorHaltedError } from "../../zmachine/index.js";
import type { StoryModel } from "../model/story-model.js";
import { type CellInfo, type MemoryView, viewOf } from "./cell-map.js";
import { ENDING_CELL, type Fact, factCell, makeFact, QUESTION_CELL, SCORE_CELL } from "./fact.js";
import { FULL_PRUNING, type Pruning } from "./pruning.js";
import { NONSENSE, PROBE_BUDGET, tryStep } from "./try-step.js";

export interface TrialResult {
  turn: Turn;
  /** False if the game's clock stood still. */
  tookTime: boolean;
  /** What the story still holds for the command's object at the end of the turn. */
  object: number;
  /** The facts that hold afterwards, did not before, and would not have come of letting the turn pass. */
  changes: Fact[];
}

/** Commands draw a number or two to pick a message, and so change what every random character does next. */
const MOST_DRAWS = 3;
/** What restoring, typing and comparing cost, beside the story's own code. */
const WORK_OF_A_TRIAL = 3000;

/** Tries commands from one state. The game is left after the latest; `rewind` puts it back. */
export class Trial {
  readonly start: Snapshot;
  /** What `wait`, `look` and `inventory` lead to. */
  readonly idle = new Map<string, TrialResult | null>();
  /** Whether even looking around takes a turn, so that a command that takes none was no move at all. */
  commandsTakeTime = false;
  /** What the commands have cost so far, in the units of a step's budget. */
  work = 0;
  private afterWaiting: Snapshot | undefined;
  private readonly before: MemoryView;
  private readonly now: MemoryView;
  private readonly site: number;
  private readonly time: number;
  private readonly wasAsking: boolean;
  /** Facts that come about when a turn passes. */
  private readonly inevitable = new Set<Fact>();
  /** Arrays that hold a copy of the input, or change with it. */
  private readonly buffers = new Set<CellInfo | undefined>();
  /** A command that lets exactly one turn pass, until its luck has been tried; null if that turn draws no numbers. */
  private luckyTurn: string | null = null;

  constructor(
    readonly game: Game,
    readonly model: StoryModel,
    private readonly onHalt?: (error: EmulatorHaltedError) => void,
    readonly pruning: Pruning = FULL_PRUNING,
  ) {
    const { machine } = game;
    this.start = game.snapshot();
    this.before = model.cells.copy(machine.borrowMemory());
    this.now = viewOf(machine.borrowMemory());
    this.site = siteOf(machine);
    this.time = machine.word(model.clock ?? 0);
    this.wasAsking = !game.atMainPrompt;
    if (!this.wasAsking) this.letTurnPass();
  }

  /** Null if the story faults. */
  run(command: string): TrialResult | null {
    const result = this.play(command);
    if (!result || result.changes.length === 0) return result;
    // A command that takes no time was rejected, or is a setting; only the objects themselves can show otherwise.
    const wasFree = this.pruning.tookNoTime && this.commandsTakeTime && !result.tookTime;
    const own = result.changes.filter(this.isOwn);
    const isVoid = wasFree && own.every((fact) => this.model.cells.isVariable(factCell(fact)));
    result.changes = isVoid ? [] : own;
    if (result.changes.length > 0 && this.luckyTurn && this.pruning.luck) {
      this.tryOtherDraws(this.luckyTurn);
      result.changes = result.changes.filter(this.isOwn);
    }
    return result;
  }

  /** As `run("wait")`, which at the main prompt has been played already. */
  wait(): TrialResult | null {
    const result = this.idle.get("wait");
    if (!result || !this.afterWaiting) return this.run("wait");
    this.game.restore(this.afterWaiting);
    return { ...result, changes: [] };
  }

  rewind() {
    this.game.restore(this.start);
  }

  /** Whether a fact is a command's own doing. */
  readonly isOwn = (fact: Fact) =>
    !this.inevitable.has(fact) &&
    !(this.buffers.size > 0 && this.buffers.has(this.model.cells.describe(factCell(fact))));

  /** In some games `wait` lasts several turns, and in others `look` or `inventory` lasts none. */
  private letTurnPass() {
    const { machine } = this.game;
    const random = machine.randomState.value;
    const drawing = ["wait", "look", "inventory"].filter((command) => {
      this.idle.set(command, this.play(command));
      this.afterWaiting ??= this.game.snapshot();
      return machine.randomState.value !== random;
    });
    const factsOf = (command: string) => this.idle.get(command)?.changes ?? [];
    const lasting = ["inventory", "look"].filter((command) => this.idle.get(command)?.tookTime);
    const agreed = lasting
      .flatMap(factsOf)
      .filter((fact) => lasting.every((command) => factsOf(command).includes(fact)));
    for (const fact of [...factsOf("wait"), ...agreed]) this.inevitable.add(fact);
    for (const fact of [
      ...factsOf("wait"),
      ...factsOf("inventory"),
      ...(this.play(NONSENSE)?.changes ?? []),
    ]) {
      const info = this.model.cells.describe(factCell(fact));
      if (info?.kind === "array" && !factsOf("look").includes(fact)) this.buffers.add(info);
    }
    this.commandsTakeTime = this.model.clock !== null && lasting.length > 0;
    const oneTurn = lasting[0] ?? "wait";
    if (drawing.includes(oneTurn)) this.luckyTurn = oneTurn;
  }

  private tryOtherDraws(oneTurn: string) {
    this.luckyTurn = null;
    const after = this.game.snapshot();
    this.rewind();
    const room = this.game.roomId;
    for (let draws = 1; draws <= MOST_DRAWS; draws++) {
      const changes = this.play(oneTurn, draws)?.changes ?? [];
      // A blow that kills the player drops all that is held, which does not make dropping things a matter of luck.
      if (this.game.done || this.game.roomId !== room) continue;
      for (const fact of changes) this.inevitable.add(fact);
    }
    this.game.restore(after);
  }

  /** Whether the story has stopped to ask something of its own, which it may do before its clock ticks. */
  private interrupts() {
    return !this.wasAsking && !this.game.atMainPrompt;
  }

  private play(command: string, draws = 0): TrialResult | null {
    const { game, start } = this;
    const { machine } = game;
    const { cells, clock, objectAddress } = this.model;
    game.restore(start);
    if (draws > 0) machine.skipRandom(draws);
    const turn = tryStep(game, command, this.onHalt);
    this.work += WORK_OF_A_TRIAL + (turn ? machine.work : PROBE_BUDGET);
    if (!turn) return null;
    const changes = cells.differences(this.now, this.before, machine.changedPages());
    // A story that is asked for its score cannot have gained any while its memory stood still.
    const mayHaveScored = changes.length > 0 || !this.model.inquiry;
    if (mayHaveScored && turn.score !== start.turn.score) changes.push(makeFact(SCORE_CELL, turn.score ?? 0));
    if (turn.done) changes.push(makeFact(ENDING_CELL, turn.won ? 2 : 1));
    else if ((this.wasAsking || !game.atMainPrompt) && siteOf(machine) !== this.site) {
      changes.push(makeFact(QUESTION_CELL, game.atMainPrompt ? 0 : siteOf(machine)));
    }
    const object = objectAddress === null ? 0 : machine.word(objectAddress);
    return {
      turn,
      changes,
      object,
      tookTime: clock === null || turn.done || this.interrupts() || machine.word(clock) !== this.time,
    };
  }
}
