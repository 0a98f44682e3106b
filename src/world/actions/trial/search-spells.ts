import type { StoryModel } from "../../model/story-model.js";

import type { Collector } from "../listing/collector.js";
import type { Scope } from "../scope/scope.js";

/** Tries each spell on each thing, in a story that takes an unknown verb for the name of a spell. */
export function searchSpells(model: StoryModel, scope: Scope, collector: Collector) {
  for (const spelling of model.spells) {
    const alone = collector.run(spelling);
    collector.keep(spelling, alone);
    for (const thing of [...scope.nearby, ...scope.me]) {
      const command = `${spelling} ${thing.name()}`;
      const result = collector.run(command);
      // A spell that is not known gets the same reply whatever it is aimed at.
      if (
        !collector.keep(command, result) &&
        collector.trial.pruning.unknownSpell &&
        result?.turn.text === alone?.turn.text &&
        !alone?.changes.length
      )
        break;
    }
  }
}
