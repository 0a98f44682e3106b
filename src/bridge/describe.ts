import type { Game } from "../game/index.js";
import { dictionary, grammarTemplates } from "../world/index.js";

/** The fields of Python's ZObject, in order; null where there is no such object. */
export function describeObject(game: Game, id: number | null) {
  const { objects } = game.machine;
  if (id === null || !(id >= 1 && id <= objects.count)) return null;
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
