import type { Game } from "../game/index.js";
import {
  describeFact,
  dictionary,
  type Fact,
  factCell,
  factValue,
  grammarTemplates,
} from "../world/index.js";
import type { CellInfo } from "../world/state/cell-map.js";
import { cellAddress } from "../world/state/fact.js";

/** The fields of Python's ZObject, in order; null where there is no such object. */
export function describeObject(game: Game, id: number | null) {
  const { objects } = game.machine;
  if (id === null) return null;
  if (!(id >= 1 && id <= objects.count)) {
    // A room or a thing that the story keeps no object for.
    const name = game.objectName(id);
    return name ? [id, name, 0, 0, 0, [], [], name] : null;
  }
  return [
    id,
    objects.name(id),
    objects.parent(id),
    objects.sibling(id),
    objects.child(id),
    objects.attributes(id),
    objects.properties(id).map(({ number }) => number),
    game.objectName(id),
  ];
}

/** Words as the story stores them, cut to its word length: Jericho's agents look them up that way. */
export function describeDictionary(game: Game) {
  const words = dictionary(game);
  return game.machine.dictionary.entries.map(({ word }, i) => [word, words[i].partsOfSpeech]);
}

export const describeGrammar = (game: Game) => ({
  grammar: grammarTemplates(game).join(";"),
  max_word_length: game.story.version <= 3 ? 6 : 9,
});

/** Changes in Jericho's four groups: objects moved, attributes set, attributes cleared, and other memory. */
export function describeChanges(game: Game, changes: Fact[]) {
  const [moved, set, cleared, other]: number[][][] = [[], [], [], []];
  for (const fact of changes.toSorted((a, b) => a - b)) {
    const { kind, object = 0, number = 0 } = describeFact(game, fact) as Partial<CellInfo>;
    const value = factValue(fact);
    if (kind === "parent") moved.push([object, value]);
    else if (kind === "attribute") (value ? set : cleared).push([object, number]);
    else other.push([cellAddress(factCell(fact)), value]);
  }
  return [moved, set, cleared, other];
}

/** The machine as Jericho's states show it: dynamic memory, the waiting calls, the prompt and the generator. */
export function describeMachine({ machine, story }: Game) {
  return {
    memory: Buffer.from(machine.borrowMemory().subarray(0, story.staticBase)).toString("base64"),
    calls: machine.callStack,
    prompt: machine.prompt,
    random: machine.randomState,
  };
}
