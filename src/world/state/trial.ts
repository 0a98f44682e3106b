import type { Game, Snapshot, Turn } from "../../game/index.js";
import { type EmulatorHaltedError, Random } from "../../zmachine/index.js";
import { type CellInfo, type CellMap, type MemoryView, viewOf } from "./cell-map.js";
import { ENDING_CELL, type Fact, factCell, makeFact, QUESTION_CELL, SCORE_CELL } from "./fact.js";
import { tryStep } from "./try-step.js";

export interface Result {
  turn: Turn;
  /** The facts that hold afterwards, did not before, and would not have come of letting the turn pass. */
  changes: Fact[];
}

/** Commands draw a number or two to pick a message, and so change what every random character does next. */
const MOST_DRAWS = 3;
export const NONSENSE = "qzqzq zqzqz";

/** Tries commands from one state. The game is left after the latest; `finish` puts it back. */
export class Trial {
  readonly start: Snapshot;
  /** What `wait`, `look` and `inventory` lead to. */
  readonly idle: Map<string, Result | null> = new Map();
  private readonly before: MemoryView;
  private readonly now: MemoryView;
  private readonly site: number;
  private readonly wasAsking: boolean;
  /** Facts that come about when a turn passes. */
  private readonly inevitable = new Set<Fact>();
  /** Arrays that hold a copy of the input, or change with it. */
  private readonly buffers = new Set<CellInfo | undefined>();
  private readonly randomAtStart: number;
  private randomWhenIdle: number;
  private commandsTakeTime = false;
  private oneTurn = "wait";
  private hasTriedOtherDraws = false;

  constructor(
    readonly game: Game,
    private readonly cells: CellMap,
    private readonly onHalt?: (error: EmulatorHaltedError) => void,
  ) {
    const { machine } = game;
    this.start = game.snapshot();
    this.before = cells.copy(machine.memory);
    this.now = viewOf(machine.memory);
    this.site = machine.promptSite;
    this.wasAsking = !game.atMainPrompt;
    this.randomAtStart = this.randomWhenIdle = machine.randomState.value;
    if (!this.wasAsking) this.letTurnPass();
  }

  /** Null if the story faults. */
  run(command: string): Result | null {
    const result = this.play(command);
    if (!result || result.changes.length === 0) return result;
    // A command that takes no time was rejected, or is a setting; only the objects themselves can show otherwise.
    const wasFree = this.commandsTakeTime && result.turn.moves === this.start.turn.moves;
    if (wasFree && result.changes.every((fact) => this.cells.isVariable(factCell(fact))))
      return { ...result, changes: [] };
    const isOwn = (fact: Fact) =>
      !this.inevitable.has(fact) &&
      !(this.buffers.size > 0 && this.buffers.has(this.cells.describe(factCell(fact))));
    result.changes = result.changes.filter(isOwn);
    if (result.changes.length === 0 || this.hasTriedOtherDraws || this.randomWhenIdle === this.randomAtStart)
      return result;

    const after = this.game.snapshot();
    this.tryOtherDraws();
    this.game.restore(after);
    result.changes = result.changes.filter(isOwn);
    return result;
  }

  finish() {
    this.game.restore(this.start);
  }

  /** In some games `wait` lasts several turns, and in others `look` or `inventory` lasts none. */
  private letTurnPass() {
    const draws = new Map<string, number>();
    for (const command of ["wait", "look", "inventory"]) {
      this.idle.set(command, this.play(command));
      draws.set(command, this.game.machine.randomState.value);
    }
    const factsOf = (command: string) => this.idle.get(command)?.changes ?? [];
    const { moves } = this.start.turn;
    const lasting = ["inventory", "look"].filter(
      (command) => moves === null || this.idle.get(command)?.turn.moves !== moves,
    );
    const agreed = lasting
      .flatMap(factsOf)
      .filter((fact) => lasting.every((command) => factsOf(command).includes(fact)));
    for (const fact of [...factsOf("wait"), ...agreed]) this.inevitable.add(fact);
    for (const fact of [
      ...factsOf("wait"),
      ...factsOf("inventory"),
      ...(this.play(NONSENSE)?.changes ?? []),
    ]) {
      const info = this.cells.describe(factCell(fact));
      if (info?.kind === "array" && !factsOf("look").includes(fact)) this.buffers.add(info);
    }
    this.commandsTakeTime = moves !== null && lasting.length > 0;
    this.oneTurn = lasting[0] ?? "wait";
    this.randomWhenIdle = draws.get(this.oneTurn) ?? this.randomAtStart;
  }

  private tryOtherDraws() {
    this.hasTriedOtherDraws = true;
    const random = new Random();
    this.finish();
    random.restore(this.game.machine.randomState);
    for (let draws = 1; draws <= MOST_DRAWS; draws++) {
      random.next(2);
      for (const fact of this.play(this.oneTurn, random)?.changes ?? []) this.inevitable.add(fact);
    }
  }

  private play(command: string, random?: Random): Result | null {
    const { game, start } = this;
    const { machine } = game;
    game.restore(start);
    if (random) machine.randomState = random.capture();
    const turn = tryStep(game, command, this.onHalt);
    if (!turn) return null;
    const changes = this.cells.differences(this.now, this.before, machine.changedPages());
    if (turn.score !== start.turn.score) changes.push(makeFact(SCORE_CELL, turn.score ?? 0));
    if (turn.done) changes.push(makeFact(ENDING_CELL, turn.won ? 2 : 1));
    else if ((this.wasAsking || !game.atMainPrompt) && machine.promptSite !== this.site) {
      changes.push(makeFact(QUESTION_CELL, game.atMainPrompt ? 0 : machine.promptSite));
    }
    return { turn, changes };
  }
}
