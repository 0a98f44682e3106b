import { findRoutines, type Machine, type Story } from "../../zmachine/index.js";
import { repeated } from "../repeated.js";
import { type CommandVariables, countUsers, findCommandVariables } from "./command-variables.js";
import {
  isConstant,
  isCopy,
  isGlobal,
  isLocal,
  isStoryGlobal,
  type Operation,
  PROLOGUE,
  type Routine,
  readRoutine,
} from "./routine.js";
import { findRuleLists, type RuleLists } from "./rule-lists.js";

const POPULAR = 8;
const SEVERAL = 3;

const testsGlobal = ({ name, operands }: Operation) => name === "je" && isGlobal(operands[0]);

/** A story's routines, and which of them are its parser and library rather than its own content. */
export class StoryCode {
  readonly variables: CommandVariables | null;
  readonly ruleLists: RuleLists | null;
  /** The parser, all that it calls, and the main loop. */
  readonly library = new Set<number>();

  readonly routines: Routine[];
  private readonly story: Story;
  private readonly byAddress: Map<number, Routine>;
  /** For each global that the library leaves alone, the steps that compare it. */
  private readonly settingTests = new Map<number, Operation[]>();

  /** The machine waits at its parser's prompt. */
  constructor(machine: Machine, actionRoutines: number[][]) {
    this.story = machine.story;
    this.routines = findRoutines(machine.story, actionRoutines.flat(), (address) =>
      readRoutine(machine.story, address),
    );
    this.byAddress = new Map(this.routines.map((routine) => [routine.address, routine]));
    const stack = machine.callStack.map(
      (site) => this.routines.findLast(({ address }) => address < site)?.address ?? 0,
    );
    this.ruleLists = findRuleLists(this.story, this.byAddress, actionRoutines);
    this.variables = findCommandVariables(this.routines, this.ruleLists === null);
    const sizes = stack.map((address) => this.routineAt(address)?.steps.length ?? 0);
    const parser = sizes.indexOf(Math.max(...sizes));
    for (const address of this.closure(
      stack.slice(parser),
      (routine) => stack.includes(routine.address) || !this.dispatches(routine),
    )) {
      this.library.add(address);
    }
    for (const address of stack.slice(1, parser)) this.library.add(address);

    for (const step of this.routines.flatMap(({ steps }) => steps.filter(testsGlobal))) {
      const [global] = step.operands;
      if (!this.settingTests.has(global)) this.settingTests.set(global, []);
      this.settingTests.get(global)?.push(step);
    }
    for (const routine of this.routines.filter(({ address }) => this.library.has(address)))
      for (const global of StoryCode.globalsSetBy(routine)) this.settingTests.delete(global);
  }

  routineAt(address: number) {
    return this.byAddress.get(address) ?? null;
  }

  /** The routines that `roots` call, directly or not, looking inside only those that pass `opens`. */
  closure(roots: number[], opens: (routine: Routine) => boolean) {
    const found = new Set(roots);
    for (const address of found) {
      const routine = this.routineAt(address);
      if (routine && opens(routine)) for (const callee of routine.callees) found.add(callee);
    }
    return found;
  }

  /** The code that runs whatever the command: the library, the most called routines, and `routines`, with their callees. */
  commonCode(routines: number[]) {
    return this.closure([...this.library, ...this.popular(), ...routines], () => true);
  }

  /** The routines that are called from many places. */
  popular() {
    return repeated(
      this.routines.flatMap(({ callees }) => callees),
      POPULAR,
    );
  }

  /** The routines of the story's own that look at the action. */
  testingAction() {
    const names = this.variables
      ? [this.variables.action, ...this.variables.actionCopies.filter(isStoryGlobal)]
      : [];
    return this.routines
      .filter(
        ({ address, steps }) =>
          !this.library.has(address) && steps.some(({ operands }) => operands.some((o) => names.includes(o))),
      )
      .map(({ address }) => address);
  }

  /** The steps of a routine and of its callees outside the library. */
  stepsOf(routine: number) {
    const isContent = (address: number) => address === routine || !this.library.has(address);
    return [...this.closure([routine], ({ address }) => isContent(address))]
      .filter(isContent)
      .flatMap((address) => this.routineAt(address)?.steps ?? []);
  }

  /**
   * The numbers that a routine compares a global with, other than the action. It may instead keep the input in a
   * global, as a dial does, for code elsewhere to compare.
   */
  numbersIn({ steps }: Routine) {
    const actions = [this.variables?.action, ...(this.variables?.actionCopies ?? []).filter(isStoryGlobal)];
    const tests = [
      ...steps.filter(testsGlobal),
      ...steps.filter(isCopy).flatMap(({ store }) => this.settingTests.get(store) ?? []),
    ].filter(({ operands }) => !actions.includes(operands[0]));
    return [
      ...new Set(
        tests.flatMap(({ operands }) => operands.filter((operand) => operand >= 0 && operand < 10_000)),
      ),
    ];
  }

  /** The routines that code may put in a property: those that it names without calling them. */
  assignedRoutines() {
    const assigned = new Set<number>();
    for (const { steps } of this.routines) {
      for (const { name, operands, callee } of steps) {
        if (operands.length < 3 || !(callee || name === "put_prop" || name === "storew")) continue;
        const value = operands[operands.length - 1];
        const address = isConstant(value) ? this.story.unpackRoutine(value) : 0;
        if (this.byAddress.has(address)) assigned.add(address);
      }
    }
    return [...assigned];
  }

  /**
   * The flags for working through a list: attributes that several routines clear from one object after another, or that
   * Inform 7's writer of lists sets and clears on each.
   */
  workFlags() {
    const sweeps = this.routines.map(({ steps }) => {
      const counters = steps.filter(({ name }) => name === "inc").map(({ store }) => store);
      const swept = (instruction: string) =>
        steps.flatMap((step) => {
          const [object, attribute] = this.operandsOf(instruction, step);
          return counters.includes(object) && isConstant(attribute) ? attribute : [];
        });
      const cleared = counters.length > 0 ? [...new Set(swept("clear_attr"))] : [];
      return { cleared, toggled: cleared.filter((attribute) => swept("set_attr").includes(attribute)) };
    });
    return [
      ...repeated(
        sweeps.flatMap(({ cleared }) => cleared),
        SEVERAL,
      ),
      ...(this.ruleLists ? sweeps.flatMap(({ toggled }) => toggled) : []),
    ];
  }

  /** A step's operands if it is that instruction, or calls a wrapper that checks them first, as Inform's strict mode does. */
  private operandsOf(instruction: string, { name, operands, callee }: Operation) {
    if (name === instruction) return operands;
    const wraps = (step: Operation) =>
      step.name === instruction && step.operands[0] === ~1 && step.operands[1] === ~2;
    return callee && operands.length === 3 && this.routineAt(callee)?.steps.some(wraps)
      ? operands.slice(1)
      : [];
  }

  mostCompared(globals: number[]): number | undefined {
    const counts = countUsers(this.routines, "je");
    return globals.toSorted((a, b) => (counts.get(b) ?? 0) - (counts.get(a) ?? 0))[0];
  }

  /** The globals that a routine assigns. */
  static globalsSetBy = ({ steps }: Routine) => steps.map(({ store }) => store).filter(isGlobal);

  /** Whether a routine starts another action: it sets the command's object, or sets two globals to its objects for a while. */
  dispatches({ steps }: Routine) {
    const setsForAWhile = (argument: number) =>
      steps
        .slice(0, PROLOGUE)
        .some(
          ({ name, store, operands }) =>
            name === "store" &&
            operands[1] === ~argument &&
            isStoryGlobal(store) &&
            steps.slice(-PROLOGUE).some((later) => later.store === store && later.operands[1] !== ~argument),
        );
    return (
      [this.variables?.action, this.variables?.objects[0]].every((global) =>
        steps.some(({ store, operands }) => store === global && isLocal(operands[1])),
      ) ||
      (setsForAWhile(2) && setsForAWhile(3))
    );
  }
}
