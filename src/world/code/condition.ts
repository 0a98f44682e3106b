import type { CommandVariables } from "./command-variables.js";
import { isConstant, isGlobal, isStoryGlobal, type Operation } from "./routine.js";

/** The first or the second object of a command. */
type Side = 0 | 1;

/** Something that a branch in a story's code has established. */
export type Condition =
  /** Inform tells code of a pseudo-action, such as Order, while the real action is still there to be tested. */
  | { kind: "action"; actions: number[]; isPseudo?: boolean }
  /** The object is one of these: objects, or in Inform also words and numbers. */
  | { kind: "is"; side: Side; values: number[] }
  | { kind: "has"; side: Side; attribute: number; holds: boolean }
  /** Some other variable, presumably read from the input, is one of these words. */
  | { kind: "word"; values: number[] }
  | { kind: "actor"; values: number[] }
  | { kind: "global"; global: number; values: number[]; holds: boolean }
  | { kind: "attribute"; object: number; attribute: number; holds: boolean }
  | { kind: "in"; object: number; parent: number; holds: boolean };

/** Whether a condition narrows the command itself, rather than the state that it is given in. */
export const picksCommand = (condition: Condition) =>
  condition.kind === "has" ? condition.holds : !("holds" in condition);

/** Whether a condition is seldom true, and so worth keeping apart when paths meet. */
export const isSelective = (condition: Condition) => !("holds" in condition) || condition.holds;

/** What is known after a test has come out as `holds`; null if it is nothing that we can use. */
export function conditionOf(
  step: Operation,
  holds: boolean,
  variables: CommandVariables,
  isWord: (value: number) => boolean,
): Condition | null {
  const { name, operands } = step;
  const [subject, other] = operands;
  const sideOf = (operand: number) => variables.objects.indexOf(operand) as Side | -1;
  if (name === "test_attr" && isConstant(other)) {
    const side = sideOf(subject);
    if (side !== -1) return { kind: "has", side, attribute: other, holds };
    return isConstant(subject) ? { kind: "attribute", object: subject, attribute: other, holds } : null;
  }
  if (name === "jin" && operands.every(isConstant))
    return { kind: "in", object: subject, parent: other, holds };
  if (name !== "je" && name !== "jz") return null;

  const unknowns = operands.filter((operand) => !isConstant(operand));
  const values = name === "jz" ? [0] : operands.filter(isConstant);
  const [variable] = unknowns;
  if (unknowns.length === 0 || values.length === 0) return null;
  // `je X first second` asks whether either object is X, which says nothing certain about one of them.
  if (unknowns.length > 1) return null;
  const side = sideOf(variable);
  if (variable === variables.action) return holds ? { kind: "action", actions: values } : null;
  if (side !== -1) return holds ? { kind: "is", side, values } : null;
  if (values.some(isWord)) return holds ? { kind: "word", values: values.filter(isWord) } : null;
  return isGlobal(variable) && isStoryGlobal(variable)
    ? { kind: "global", global: variable, values, holds }
    : null;
}
