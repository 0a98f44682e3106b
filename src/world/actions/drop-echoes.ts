import type { CellMap } from "../state/cell-map.js";
import { factCell, factValue, keyOf } from "../state/fact.js";
import type { Outcome } from "./outcome.js";

const MANY_VALUES = 3;

/**
 * A variable that different verbs set to many different values only records the command, as "the last thing
 * named" does. Drops the outcomes that differ in nothing else.
 */
export function dropEchoes(outcomes: Outcome[], cells: CellMap): Outcome[] {
  const uses = new Map<number, { values: Set<number>; verbs: Set<string>; isSoleChange: boolean }>();
  for (const { command, changes } of outcomes) {
    const variables = changes.filter((fact) => cells.isVariable(factCell(fact)));
    for (const fact of variables) {
      const use = uses.get(factCell(fact)) ?? { values: new Set(), verbs: new Set(), isSoleChange: false };
      use.values.add(factValue(fact));
      use.verbs.add(command.split(" ", 1)[0]);
      use.isSoleChange ||= variables.length === changes.length;
      uses.set(factCell(fact), use);
    }
  }
  // An array that holds the last word typed is an echo from end to end.
  const wholeOf = (cell: number) => (cells.describe(cell)?.kind === "array" ? cells.describe(cell) : cell);
  const echoes = new Set(
    [...uses]
      .filter(
        ([, use]) => use.isSoleChange && use.values.size >= MANY_VALUES && use.verbs.size >= MANY_VALUES,
      )
      .map(([cell]) => wholeOf(cell)),
  );
  if (echoes.size === 0) return outcomes;

  const seen = new Set([keyOf([])]);
  return outcomes.filter(({ changes }) => {
    const key = keyOf(changes.filter((fact) => !echoes.has(wholeOf(factCell(fact)))));
    return !seen.has(key) && seen.add(key);
  });
}
