import { factCell } from "../../state/fact.js";
import type { Collector } from "../listing/collector.js";
import type { Scope } from "./scope.js";

const MOST_NAMES = 3;

/** Where a command alters other things than its own, offers it with their names: "turn on light" for "turn on room". */
export function renameIndirect(scope: Scope, collector: Collector) {
  const { cells } = collector.trial.model;
  for (const { command, changes, target } of collector.indirectOutcomes()) {
    const name = scope.things.find(({ id }) => id === target)?.name();
    const altered = new Set(changes.flatMap((fact) => cells.describe(factCell(fact))?.object ?? []));
    if (!name || !command.endsWith(` ${name}`)) continue;
    for (const object of [...altered].slice(0, MOST_NAMES)) {
      const [other] = scope.phrasesFor(object);
      const renamed = command.slice(0, -name.length) + other;
      if (other && !collector.hasTried(renamed)) collector.keep(renamed, collector.run(renamed), object);
    }
  }
}
