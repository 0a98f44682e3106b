import type { Machine } from "../../../zmachine/index.js";
import type { Operation } from "../../code/routine.js";
import type { ObjectProfile } from "../../dialects/profile.js";

const MOST_OFFERED = 60;

/** The objects that the steps of a scope routine may offer: by their number, their parent, their class or an attribute. */
export function findOffered(
  steps: Operation[],
  objects: Machine["objects"],
  scope: { profileOf(object: number): ObjectProfile; phrasesFor(object: number): string[] },
) {
  const attributes = steps.flatMap(({ name, operands }) => (name === "test_attr" ? operands[1] : []));
  // Inform's first four objects are its built-in classes.
  const constants = steps.flatMap(({ name, operands, callee }) =>
    callee || /^(jin|get_child)$/.test(name) ? operands.filter((o) => o > 4) : [],
  );
  const offered: number[] = [];
  for (let object = 1; object <= objects.count && offered.length < MOST_OFFERED; object++) {
    const isOffered = (other: number) =>
      other === object || other === objects.parent(object) || scope.profileOf(object).related.has(other);
    if (attributes.some((attribute) => objects.hasAttribute(object, attribute)) || constants.some(isOffered))
      offered.push(object);
  }
  // One that reads a list, such as the spells in a book, may offer any object that has no place of its own.
  const readsList = steps.some(({ name }) => name === "loadw");
  for (let object = 1; readsList && object <= objects.count && offered.length < MOST_OFFERED; object++) {
    if (
      objects.parent(object) === 0 &&
      scope.profileOf(object).routines.length > 0 &&
      !offered.includes(object) &&
      scope.phrasesFor(object).length > 0
    )
      offered.push(object);
  }
  return offered;
}
