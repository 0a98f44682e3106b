import { isGlobal, isLocal, isStoryGlobal, PROLOGUE, type Routine, type Step } from "./routine.js";

/** The globals, as operands, that hold the command being carried out. */
export interface CommandVariables {
  action: number;
  objects: [first: number, second: number];
  /** Globals that the library fills with a copy of the action before it calls the game's code. */
  actionCopies: number[];
}

/**
 * Every library has a routine that copies its three arguments to the action and object globals. Of the routines
 * of that shape, it is the one whose globals the rest of the story compares most.
 */
export function findCommandVariables(routines: Routine[]): CommandVariables | null {
  const compared = countUsers(routines, "je");
  const tested = countUsers(routines, "test_attr");
  const uses = (global: number) => compared.get(global) ?? 0;
  let best: { score: number; globals: number[] } | null = null;

  const isCopy = ({ name, store, operands: [, source] }: Step) =>
    name === "store" && isStoryGlobal(store) && isLocal(source) && ~source <= 3;
  for (const { steps } of routines) {
    const globals = [0, 0, 0];
    // The routine either puts the old values back afterwards, or does little else before it calls the action.
    const isRestored = (copy: Step) =>
      steps.some((step) => step.store === copy.store && step.operands[1] !== copy.operands[1]);
    for (const { store, operands } of steps.filter(
      (step, at) => isCopy(step) && (at < PROLOGUE || isRestored(step)),
    )) {
      const argument = ~operands[1] - 1;
      if (!globals[argument] || uses(store) > uses(globals[argument])) globals[argument] = store;
    }
    const isWhole = new Set(globals.filter(Boolean)).size === 3;
    const score = globals.reduce((product, global) => product * (uses(global) + 1), Number(isWhole));
    if (score > (best?.score ?? 0)) best = { score, globals };
  }
  if (!best) return null;

  // Objects have attributes and actions have none.
  const action = best.globals.reduce((a, b) => ((tested.get(b) ?? 0) < (tested.get(a) ?? 0) ? b : a));
  const [first, second] = best.globals.filter((global) => global !== action);
  const copies = routines.flatMap(({ steps }) =>
    steps
      .filter(({ name, operands }) => name === "store" && operands[1] === action)
      .map(({ store }) => store),
  );
  return { action, objects: [first, second], actionCopies: [...new Set(copies.filter(isGlobal))] };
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
