import { type Fact, factCell, factValue, keyOf, QUESTION_CELL } from "../../state/fact.js";
import type { Trial, TrialResult } from "../../state/trial.js";
import { tryStep } from "../../state/try-step.js";
import { wordsOf } from "../../vocabulary/spell-words.js";
import { Echoes } from "./echoes.js";
import { Outcome } from "./outcome.js";

/** Keeps the first command for each distinct change. */
export class Collector {
  outcomes: Outcome[] = [];
  private readonly echoes: Echoes;

  private readonly seen = new Set<number | string>();
  /** The changes whose listed command is aimed at something that it leaves as it was, with its place in the list. */
  private readonly indirect = new Map<number | string, { index: number; target: number }>();
  /** Each command that has been tried, with its changes. */
  private readonly tried = new Map<string, Fact[]>();
  private readonly room: number | null;

  constructor(
    readonly trial: Trial,
    private readonly skip?: (command: string) => boolean,
    private readonly mostWork = Infinity,
    private readonly onRefusal?: (command: string, reply: string) => void,
  ) {
    this.echoes = new Echoes(trial.model.cells, trial.pruning, trial.model.rulebook.hasOpaqueActions);
    trial.rewind();
    this.room = trial.game.roomId;
    for (const [command, result] of trial.idle)
      if (!result?.changes.some(trial.isOwn)) this.tried.set(command, []);
  }

  /** Whether the command makes a change that no earlier one made. */
  offer(command: string): boolean {
    return !this.hasTried(command) && this.keep(command, this.run(command));
  }

  hasTried(command: string) {
    if (!this.tried.has(command) && this.skip?.(command)) this.tried.set(command, []);
    return this.tried.has(command) || this.isExhausted;
  }

  /** Where a command that has been tried put an object; undefined if it left it where it was. */
  destinationOf(command: string, object: number) {
    const { cells } = this.trial.model;
    const move = this.tried.get(command)?.find((fact) => {
      const info = cells.describe(factCell(fact));
      return info?.kind === "parent" && info.object === object;
    });
    return move === undefined ? undefined : factValue(move);
  }

  /** Null if the story faults, or the search has used up its work. */
  run(command: string) {
    return this.isExhausted ? null : this.trial.run(command);
  }

  private get isExhausted() {
    return this.trial.work > this.mostWork;
  }

  /** As `offer`, for a command that has just been run. `target` is its object, if it has just one. */
  keep(command: string, result: TrialResult | null, target?: number): boolean {
    this.tried.set(command, result?.changes ?? []);
    if (result?.changes.length === 0) this.onRefusal?.(command, result.turn.text);
    if (!result || result.changes.length === 0 || this.echoes.isNoteOnly(command, result)) return false;
    const key = this.keyOf(result);
    if (this.seen.has(key)) {
      this.reword(key, command, result, target);
      return false;
    }
    this.seen.add(key);
    if (this.trial.pruning.parserQuestion && this.isParsersQuestion(command, result)) return false;
    if (target !== undefined && !this.alters(result, target))
      this.indirect.set(key, { index: this.outcomes.length, target });
    this.add(command, result);
    return true;
  }

  /** Lists a command that has just been run, whatever it did. */
  add(command: string, result: TrialResult) {
    this.outcomes.push(this.outcomeOf(command, result));
  }

  /** Drops what has turned out to change only the story's notes of the command. */
  dropEchoes() {
    this.outcomes = this.echoes.distinct(this.outcomes);
  }

  /** The outcomes whose command is aimed at a `target` that it leaves as it was. */
  indirectOutcomes() {
    return [...this.indirect.values()].map(({ index, target }) => {
      const { command, changes } = this.outcomes[index];
      return { command, changes, target };
    });
  }

  /** A story may come to one question through several of its routines. */
  private keyOf({ changes, turn }: TrialResult) {
    const others = changes.filter((fact) => factCell(fact) !== QUESTION_CELL);
    return others.length === changes.length ? keyOf(changes) : `${keyOf(others)} ${turn.text}`;
  }

  private outcomeOf(command: string, { changes }: TrialResult) {
    const { game } = this.trial;
    return new Outcome(game, command, changes, game.roomId !== this.room);
  }

  private alters({ changes }: TrialResult, object: number) {
    return changes.some((fact) => this.trial.model.cells.describe(factCell(fact))?.object === object);
  }

  /** A part or a room may pass a verb on: "open table" then says it better than "open lid", and "sleep" than "take sleep". */
  private reword(key: number | string, command: string, result: TrialResult, target?: number) {
    const index = this.indirect.get(key)?.index;
    if (index === undefined) return;
    const listed = this.outcomes[index].command.split(" ");
    const words = command.split(" ");
    const told = wordsOf(result.turn.text.split("\n", 1)[0]);
    const isTold = told.includes(words[words.length - 1]) && !told.includes(listed[listed.length - 1]);
    const isDirect =
      target !== undefined && listed[0] === words[0] && (isTold || this.alters(result, target));
    if (!isDirect && command !== listed.at(-1)) return;
    this.outcomes[index] = this.outcomeOf(command, result);
    this.indirect.delete(key);
  }

  /** "Which key do you mean?" is no change: unlike a question of the story's, a new command simply overrides it. */
  private isParsersQuestion(command: string, { changes, turn }: TrialResult) {
    const { game, idle } = this.trial;
    const asks = changes.some((fact) => factCell(fact) === QUESTION_CELL && factValue(fact) !== 0);
    if (!asks || game.prompt !== "line" || !turn.text.includes("?")) return false;
    if (/\b(what|which)\b/i.test(turn.text) && turn.text.toLowerCase().includes(command)) return true;
    const after = game.snapshot();
    const reply = tryStep(game, "inventory");
    const isOverridden =
      game.atMainPrompt && reply?.text.slice(0, 12) === idle.get("inventory")?.turn.text.slice(0, 12);
    game.restore(after);
    return isOverridden;
  }
}
