import type { CommandVariables } from "./command-variables.js";
import { isConstant, RETURNS, type Step } from "./routine.js";

/** The steps with each copy of a command variable, such as a `switch` makes, replaced by the original. */
export function resolveCopies(steps: Step[], variables: CommandVariables): Step[] {
  const originals = [variables.action, ...variables.objects];
  const resolved = [...steps];
  const seen = new Uint8Array(steps.length);
  const pending = [
    { at: 0, copies: new Map(variables.actionCopies.map((copy) => [copy, variables.action])) },
  ];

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

/** The constants that a step compares a variable with; empty for any other step. */
export const constantsComparedWith = ({ name, operands }: Step, variable: number) =>
  name === "je" && operands.includes(variable) ? operands.filter(isConstant) : [];

/** Marks the steps that can run while `variable` holds `value`. */
export function reachableWhen(steps: Step[], variable: number, value: number) {
  const reached = new Uint8Array(steps.length);
  const pending = [0];
  for (let at = pending.pop(); at !== undefined; at = pending.pop()) {
    if (at === RETURNS || reached[at]) continue;
    reached[at] = 1;
    const { name, operands, ifTrue, ifFalse } = steps[at];
    const isDecided =
      name === "je" && operands.includes(variable) && operands.every((o) => o === variable || isConstant(o));
    if (isDecided) pending.push(value >= 0 && operands.includes(value) ? ifTrue : ifFalse);
    else pending.push(ifTrue, ifFalse);
  }
  return reached;
}

/** Marks the steps from which one that satisfies `isGoal` can be reached. */
export function leadsTo(steps: Step[], isGoal: (step: Step) => boolean) {
  const leads = Uint8Array.from(steps, (step) => Number(isGoal(step)));
  for (let changed = true; changed; ) {
    changed = false;
    for (let at = steps.length - 1; at >= 0; at--) {
      if (leads[at] || !(leads[steps[at].ifTrue] || leads[steps[at].ifFalse])) continue;
      leads[at] = 1;
      changed = true;
    }
  }
  return leads;
}
