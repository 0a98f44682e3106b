import {
  isConstant,
  isGlobal,
  isLocal,
  isStoryGlobal,
  type Operation,
  PROLOGUE,
  type Routine,
} from "./routine.js";

/** The globals, as operands, that hold the command being carried out. */
export interface CommandVariables {
  action: number;
  objects: [first: number, second: number];
  /** Globals that the library fills with a copy of the action before it calls the game's code. */
  actionCopies: number[];
  /** And those that it sets to the same value as an object. */
  objectCopies: [copy: number, original: number][];
}

/**
 * Every library has a routine that copies its three arguments to the action and object globals. Of the routines
 * of that shape, it is the one whose globals the rest of the story compares most.
 */
export function findCommandVariables(routines: Routine[], mayBeOld: boolean): CommandVariables | null {
  const compared = countUsers(routines, "je");
  const tested = countUsers(routines, "test_attr");
  const uses = (global: number) => compared.get(global) ?? 0;
  const tests = (global: number) => tested.get(global) ?? 0;
  // An action is compared with many different numbers; the actor, whom a like routine sets, only with the player.
  const constants = new Map<number, Set<number>>();
  for (const { name, operands } of routines.flatMap(({ steps }) => steps)) {
    if (name !== "je" || !isGlobal(operands[0])) continue;
    const values = constants.get(operands[0]) ?? new Set();
    for (const operand of operands) if (isConstant(operand)) values.add(operand);
    constants.set(operands[0], values);
  }
  let best: { score: number; globals: number[]; steps: Operation[]; roles: number[] } | null = null;

  const isCopy = ({ name, store, operands: [, source] }: Operation) =>
    name === "store" && isStoryGlobal(store) && isLocal(source) && ~source <= 3;
  for (const { steps } of routines) {
    const globals = [0, 0, 0];
    // The routine either puts the old values back afterwards, or does little else before it calls the action.
    const isRestored = (copy: Operation) =>
      steps.some((step) => step.store === copy.store && step.operands[1] !== copy.operands[1]);
    for (const { store, operands } of steps.filter(
      (step, at) => isCopy(step) && (at < PROLOGUE || isRestored(step)),
    )) {
      const argument = ~operands[1] - 1;
      if (!globals[argument] || uses(store) > uses(globals[argument])) globals[argument] = store;
    }
    if (new Set(globals.filter(Boolean)).size < 3) continue;
    // The action comes first, or in the oldest Inform library last. Objects have attributes and actions have none.
    for (const [action, first, second] of mayBeOld
      ? [globals, [globals[2], globals[0], globals[1]]]
      : [globals]) {
      const score =
        (((constants.get(action)?.size ?? 0) + 1) ** 2 *
          (uses(first) + tests(first) + 1) *
          (uses(second) + 1)) /
        (tests(action) + 1) ** 2;
      if (score > (best?.score ?? 0)) best = { score, globals, steps, roles: [action, first, second] };
    }
  }
  if (!best) return null;

  const [action, first, second] = best.roles;
  const copies = routines.flatMap(({ steps }) =>
    steps
      .filter(({ name, operands }) => name === "store" && operands[1] === action)
      .map(({ store }) => store),
  );
  const { globals } = best;
  const objectCopies = best.steps
    .filter(isCopy)
    .map(({ store, operands }): [number, number] => [store, globals[~operands[1] - 1]])
    .filter(([copy, original]) => copy !== original && original !== action);
  return {
    action,
    objects: [first, second],
    objectCopies,
    actionCopies: [...new Set(copies.filter(isGlobal))],
  };
}

/** For each global, the number of routines in which it is the first operand of the instruction. */
export function countUsers(routines: Routine[], instruction: string) {
  const counts = new Map<number, number>();
  for (const { steps } of routines) {
    const globals = steps.filter(({ name }) => name === instruction).map(({ operands }) => operands[0]);
    for (const global of new Set(globals.filter(isGlobal))) counts.set(global, (counts.get(global) ?? 0) + 1);
  }
  return counts;
}
