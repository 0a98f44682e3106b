import type { Game } from "../game/index.js";
import { Allowance, Asker } from "./asking/asker.js";
import { hasDictionary } from "./asking/find-words.js";
import { modelOf } from "./model/story-model.js";
import { wordsOf } from "./vocabulary/spell-words.js";
import type { PartOfSpeech } from "./vocabulary/vocabulary.js";

export interface WorldObject {
  id: number;
  name: string;
  /** 0 for an object that is in nothing. */
  parent: number;
  children: number[];
  attributes: number[];
}

export interface DictionaryWord {
  word: string;
  partsOfSpeech: PartOfSpeech[];
}

/** Every object as it is now; object n is at index n - 1. */
export function objectTree(game: Game): WorldObject[] {
  const { objects } = game.machine;
  return Array.from({ length: objects.count }, (_, index) => {
    const id = index + 1;
    return {
      id,
      name: game.objectName(id),
      parent: objects.parent(id),
      children: objects.children(id),
      attributes: objects.attributes(id),
    };
  });
}

/** The words that the parser knows, spelled in full where the story or plain English shows how. */
export const dictionary = (game: Game): DictionaryWord[] =>
  modelOf(game).vocabulary.words.map(({ spelling, partsOfSpeech }) => ({
    word: spelling,
    partsOfSpeech: [...partsOfSpeech],
  }));

/** The forms of command that the parser knows, such as "put OBJ in OBJ", without meta commands. */
export const grammarTemplates = (game: Game): string[] =>
  modelOf(game).phrases.map((phrase) => phrase.replaceAll("_", "OBJ"));

/** One word for each direction that the game knows. */
export const directions = (game: Game): string[] => [...modelOf(game).directions];

export function knowsWord(game: Game, word: string): boolean {
  if (hasDictionary(game.machine)) return game.machine.dictionary.lookup(word.trim()) !== 0;
  if (modelOf(game).vocabulary.find(word.trim().toLowerCase()) || !game.atMainPrompt) return true;
  const asker = new Asker(game, new Allowance(Infinity));
  const knows = asker.knows(word.trim());
  game.restore(asker.start);
  return knows;
}

/** The words of a command that the parser does not know. Numbers and quoted text need not be known. */
export const unknownWords = (game: Game, command: string): string[] =>
  [...new Set(wordsOf(command.replace(/"[^"]*"/g, " ")))].filter(
    (word) => !/^\d+$/.test(word) && !knowsWord(game, word),
  );
