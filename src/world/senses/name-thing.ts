import type { Game } from "../../game/index.js";
import { phrasesFor } from "../actions/scope/name-object.js";
import type { ObjectProfile } from "../dialects/profile.js";
import { modelOf } from "../model/story-model.js";
import { wordsOf } from "../vocabulary/spell-words.js";
import type { Word } from "../vocabulary/vocabulary.js";

/** The word that an object's printed name is about: "water" in "quantity of water". */
function headOf(profile: ObjectProfile) {
  const [head] = phrasesFor(profile, () => false);
  return profile.printed.find(({ spelling }) => spelling === head);
}

/** True of "yellow" in "yellow button", and not of "pair" in "pair of pliers". */
function describes({ printed }: ObjectProfile, word: Word, head: Word) {
  const between = printed.includes(word) ? printed.slice(printed.indexOf(word), printed.indexOf(head)) : [];
  return between.length > 0 && !between.some(({ spelling }) => spelling === "of");
}

/**
 * A thing answers to any of its words, so it may be found as "yellow" or "quantity". Gives the function that
 * lists what it may be called instead, with nouns that the `seen` text holds. A good name needs no other.
 */
export function betterNames(game: Game, seen: string): (name: string) => string[] {
  const { profiles, vocabulary } = modelOf(game);
  const objects = Array.from({ length: profiles.count }, (_, index) => profiles.of(game.machine, index + 1));
  const isSeen = (head: Word) => wordsOf(seen).some((word) => word.startsWith(head.spelling));
  return (name) => {
    const spellings = name.split(" ");
    const [word, before] = [-1, -2].map((at) => vocabulary.find(spellings.at(at) ?? ""));
    if (!word) return [];
    const owners = objects.filter(({ words }) => words.includes(word));
    const heads = owners.map(headOf);
    if (heads.includes(word)) return [];
    // A dictionary keeps only the first letters, so "bottle contains" passes for "bottle container".
    if (before && heads.includes(before)) return [spellings.slice(0, -1).join(" ")];
    const isModifier = objects.some(({ printed }) => printed.slice(0, -1).includes(word));
    if (!isModifier) return [];
    return owners.flatMap((owner) => {
      const head = headOf(owner);
      if (!head || !isSeen(head)) return [];
      return describes(owner, word, head) ? `${name} ${head.spelling}` : head.spelling;
    });
  };
}
