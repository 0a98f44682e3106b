import type { Rephrasing } from "../grammar/rewordings.js";
import type { CommandVariables } from "./command-variables.js";
import { type Condition, conditionOf } from "./condition.js";
import { flowOrder, resolveCopies } from "./flow.js";
import { addPath, extend, isAction, type Path, START } from "./path-set.js";
import { isConstant, type Operation, RETURNS, type Routine } from "./routine.js";
import type { StoryCode } from "./story-code.js";

/** What a routine and its callees can do. */
export interface Effects {
  /** The ways to each step that changes something. None, for code that only prints. */
  paths: Path[];
  /** Every test of the command that it makes, wherever that leads. */
  tests: Set<Condition>;
  /** The other actions that it offers to objects' code, such as Inform's Receive. */
  delegates: Set<number>;
  /** The actions that it hands the command's own objects to. */
  rephrasings: Set<Rephrasing>;
  inspects: number;
}

export interface Knowledge {
  actionCount: number;
  isWord(value: number): boolean;
  /** Whether the grammar has an action with this many objects at hand. */
  isTypeable(action: number, objectCount: number): boolean;
  /** Whether assigning this global may change the world. */
  matters(global: number, value: number): boolean;
  /** Whether an attribute is only the library's note of what it has seen or handled. */
  isMark(attribute: number): boolean;
  /** Whether a global has the same value at the prompt as when the action starts. */
  isSteady(global: number): boolean;
  /** Whether a global holds whoever is carrying the command out. */
  isActor(global: number): boolean;
  /** Whether a step writes an array that is part of the world. */
  writesWorld(step: Operation): boolean;
}

const PATHS_AT_A_STEP = 4;
const PATHS_OF_A_ROUTINE = 24;
/** Comparisons of paths, several times what any published story needs. Past it, the rest of the code may do anything. */
const MOST_WORK = 5_000_000;
const WRITES = new Set([
  "insert_obj",
  "remove_obj",
  "set_attr",
  "clear_attr",
  "put_prop",
  "sread",
  "aread",
  "read_char",
  "quit",
]);

/** Finds, without running it, the conditions under which code can change the world. It errs towards "it can". */
export class EffectFinder {
  private readonly found = new Map<string, Effects>();
  private readonly conditions = new Map<string, Condition>();
  private readonly originals: number[];
  private work = 0;

  constructor(
    private readonly code: StoryCode,
    private readonly variables: CommandVariables,
    private readonly knowledge: Knowledge,
  ) {
    this.originals = [variables.action, ...variables.objects];
  }

  /** `passed` has the command variable that each argument is, or 0. */
  effectsOf(address: number, passed: number[] = []): Effects {
    const isLibrary = this.code.library.has(address);
    const key = passed.some(Boolean) && !isLibrary ? `${address} ${passed}` : `${address}`;
    let effects = this.found.get(key);
    if (effects) return effects;
    effects = { paths: [], tests: new Set(), delegates: new Set(), rephrasings: new Set(), inspects: 0 };
    this.found.set(key, effects);
    const routine = this.code.routineAt(address);
    if (routine && (isLibrary || this.code.dispatches(routine))) effects.paths = this.libraryPaths(routine);
    else if (routine) this.walk(resolveCopies(routine.steps, this.variables, passed), effects);
    return effects;
  }

  /** Library routines call each other freely, so each is judged by its own steps. */
  private libraryPaths(routine: Routine) {
    const isDirect = (step: Operation) =>
      this.writes(step) || (!isConstant(step.store) && this.knowledge.matters(step.store, 0));
    return this.code.dispatches(routine) ||
      routine.steps.some((step) => isDirect(step) || this.callsUnknown(step))
      ? [START]
      : [];
  }

  private walk(steps: Operation[], effects: Effects) {
    const arriving: Path[][] = steps.map(() => []);
    const isDone = new Uint8Array(steps.length);
    arriving[0].push(START);
    for (const at of flowOrder(steps)) {
      const step = steps[at];
      isDone[at] = 1;
      if (this.work > MOST_WORK) {
        effects.paths = [START];
        return;
      }
      const callee = step.callee ? this.call(step, effects) : null;
      const inspects = this.inspectedBy(step, callee);
      effects.inspects |= inspects;
      const words = callee ? step.operands.slice(1).filter(this.knowledge.isWord) : [];
      const gained = words.map((word) => this.intern({ kind: "word", values: [word] }));
      const paths =
        inspects || words.length
          ? arriving[at].map((path) => ({
              ...path,
              inspects: path.inspects | inspects,
              conditions: [
                ...path.conditions.filter(({ kind }) => !words.length || kind !== "word"),
                ...gained,
              ],
            }))
          : arriving[at];

      const isRephrasing = this.onlyRephrases(step);
      const swaps = isRephrasing && step.operands[2] !== this.originals[1];
      if (isRephrasing) effects.rephrasings.add({ action: step.operands[1], swaps });
      // Where a thing's own code turns one action into another, it may well treat the two differently.
      const effective = isRephrasing
        ? paths.filter((path) => swaps && path.conditions.some(isAction))
        : paths;
      for (const ending of this.endingsOf(step, callee)) {
        for (const path of effective) {
          const whole = extend(path, ending);
          this.work += effects.paths.length;
          if (whole) addPath(effects.paths, whole, PATHS_OF_A_ROUTINE);
        }
      }
      if (step.store === this.variables.action && isConstant(step.operands[1]))
        effects.delegates.add(step.operands[1]);

      const isTest = step.ifTrue !== step.ifFalse;
      for (const holds of isTest ? [true, false] : [true]) {
        const next = holds ? step.ifTrue : step.ifFalse;
        const condition = isTest ? this.conditionAfter(step, holds) : null;
        if (condition && ["action", "is", "has"].includes(condition.kind)) effects.tests.add(condition);
        if (next === RETURNS || isDone[next]) continue;
        for (const path of paths) {
          const onward = condition ? extend(path, { ...START, conditions: [condition] }) : path;
          this.work += arriving[next].length;
          if (onward) addPath(arriving[next], onward, PATHS_AT_A_STEP);
        }
      }
    }
  }

  private call({ callee, operands }: Operation, caller: Effects) {
    const passed = operands.slice(1).map((operand) => (this.originals.includes(operand) ? operand : 0));
    const effects = this.effectsOf(callee, passed);
    if (effects === caller) return { ...effects, paths: [] };
    for (const test of effects.tests) caller.tests.add(test);
    for (const action of effects.delegates) caller.delegates.add(action);
    for (const rephrasing of effects.rephrasings) caller.rephrasings.add(rephrasing);
    return effects;
  }

  private endingsOf(step: Operation, callee: Effects | null) {
    const { name, store, operands } = step;
    const value = name === "store" && isConstant(operands[1]) ? operands[1] : 0;
    if (
      this.writes(step) ||
      this.knowledge.writesWorld(step) ||
      (step.callee && this.code.routineAt(step.callee)?.writesProperty) ||
      (store !== 0 && this.knowledge.matters(store, value))
    )
      return [START];
    return callee?.paths ?? (this.callsUnknown(step) ? [START] : []);
  }

  private writes(step: Operation) {
    const { name, operands } = step;
    const { ruleLists } = this.code;
    if (ruleLists?.followsOwnRules(step)) return true;
    // Inform 7 quits only when it runs out of memory, as any text may.
    if (name === "quit") return !ruleLists;
    return WRITES.has(name) && !(name.endsWith("_attr") && this.knowledge.isMark(operands[1]));
  }

  /** In Inform 7 a computed call prints a text or runs a list of rules, and those are read on their own. */
  private callsUnknown({ name, callee }: Operation) {
    return name.startsWith("call") && !callee && !this.code.ruleLists;
  }

  /** Whether a step passes the command's own objects to another action, which the player can ask for directly. */
  private onlyRephrases({ callee, operands: [, action, ...objects] }: Operation) {
    if (objects.length === 0 || !objects.every((object) => this.variables.objects.includes(object)))
      return false;
    const routine = this.code.routineAt(callee);
    return (
      routine !== null && this.knowledge.isTypeable(action, objects.length) && this.code.dispatches(routine)
    );
  }

  /** Printing an object's name or changing it says nothing about which object it is. */
  private inspectedBy(step: Operation, callee: Effects | null) {
    const { name, operands, store } = step;
    const isKnown =
      WRITES.has(name) || name === "print_obj" || name === "store" || name === "jz" || name === "push";
    if (isKnown || (name.startsWith("call") && store === 0)) return 0;
    const isRecorded =
      step.ifTrue !== step.ifFalse &&
      this.variables.objects.some((o) => operands.includes(o)) &&
      this.conditionAfter(step, true) !== null;
    if (isRecorded) return 0;
    const [first, second] = this.variables.objects.map((object) => Number(operands.includes(object)));
    const tested = [...(callee?.tests ?? [])].reduce(
      (bits, test) => ("side" in test ? bits | (1 << test.side) : bits),
      0,
    );
    return first | (second << 1) | (callee && callee.paths.length === 0 ? callee.inspects | tested : 0);
  }

  private conditionAfter(step: Operation, holds: boolean) {
    const condition = conditionOf(step, holds, this.variables, this.knowledge.isWord);
    if (
      condition?.kind === "action" &&
      !condition.actions.some((action) => action < this.knowledge.actionCount)
    )
      condition.isPseudo = true;
    if (condition?.kind === "global" && this.knowledge.isActor(condition.global)) {
      return holds ? this.intern({ kind: "actor", values: condition.values }) : null;
    }
    const isUsable = condition && (condition.kind !== "global" || this.knowledge.isSteady(condition.global));
    return isUsable ? this.intern(condition) : null;
  }

  private intern(condition: Condition) {
    const key = Object.values(condition).join(" ");
    if (!this.conditions.has(key)) this.conditions.set(key, condition);
    return this.conditions.get(key) ?? condition;
  }
}
