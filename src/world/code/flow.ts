import type { CommandVariables } from "./command-variables.js";
import { type Operation, RETURNS } from "./routine.js";

/**
 * The steps with each copy of a command variable, such as a `switch` or a call makes, replaced by the original.
 * `passed` has the command variable that each argument is, or 0.
 */
export function resolveCopies(
  steps: Operation[],
  variables: CommandVariables,
  passed: number[],
): Operation[] {
  const originals = [variables.action, ...variables.objects];
  const resolved = [...steps];
  const seen = new Uint8Array(steps.length);
  const atEntry = new Map(variables.objectCopies);
  for (const copy of variables.actionCopies) atEntry.set(copy, variables.action);
  for (const [index, original] of passed.entries()) if (original) atEntry.set(~(index + 1), original);
  const pending = [{ at: 0, copies: atEntry }];

  for (let next = pending.pop(); next; next = pending.pop()) {
    let { at, copies } = next;
    for (; at !== RETURNS && !seen[at]; at = steps[at].ifFalse) {
      seen[at] = 1;
      const step = steps[at];
      if (step.operands.some((operand) => copies.has(operand))) {
        resolved[at] = { ...step, operands: step.operands.map((operand) => copies.get(operand) ?? operand) };
      }
      const target = step.store;
      const source = step.name === "store" ? resolved[at].operands[1] : 0;
      if (originals.includes(source) && !originals.includes(target))
        copies = new Map(copies).set(target, source);
      else if (copies.has(target)) copies = new Map([...copies].filter(([copy]) => copy !== target));
      if (step.ifTrue !== step.ifFalse) pending.push({ at: step.ifTrue, copies });
    }
  }
  return resolved;
}

/** The indexes of the steps, each before all that it leads to, except around loops. */
export function flowOrder(steps: Operation[]) {
  const order: number[] = [];
  const seen = new Uint8Array(steps.length);
  const stack = [0];
  seen[0] = 1;
  while (stack.length > 0) {
    const { ifTrue, ifFalse } = steps[stack[stack.length - 1]];
    const next = seen[ifTrue] === 0 ? ifTrue : seen[ifFalse] === 0 ? ifFalse : RETURNS;
    if (next === RETURNS) order.push(stack.pop() ?? 0);
    else {
      seen[next] = 1;
      stack.push(next);
    }
  }
  return order.reverse();
}
