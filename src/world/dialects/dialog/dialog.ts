import { NAMES_NOTHING } from "../../actions/scope/name-object.js";
import { type Asker, NO_NOUN, NO_VERB } from "../../asking/asker.js";
import { knownPhrases, openingWords } from "../../asking/find-phrases.js";
import { PREPOSITIONS } from "../../vocabulary/common-words.js";
import type { Vocabulary, Word } from "../../vocabulary/vocabulary.js";
import type { Dialect } from "../dialect.js";
import { general } from "../general/general.js";
import { namesAction } from "../stock-wording.js";
import { DialogCode } from "./dialog-code.js";
import { readWordMaps } from "./word-maps.js";

/** Those of the library's wordings that are not common elsewhere. */
const LIBRARY_PHRASES = [
  "put _ under _",
  "put _ behind _",
  "talk to _ about _",
  "consult _ about _",
  "untie _ from _",
];
const MOST_COMPANIONS = 12;

/** Dialog compiles its grammar to code, so its parser is asked, with hints from its word maps and its rules. */
export const dialog: Dialect = {
  ...general,
  name: "dialog",
  asking: {
    // The parser's refusal repeats what it did understand, with the thing's full name.
    identifier: `put ${NO_NOUN} on _`,

    readHints(asker, vocabulary) {
      const { story } = asker.game;
      const code = new DialogCode(story);
      const { words } = vocabulary;
      const spell = (places: Iterable<number>) =>
        vocabulary.typeable([...places].map((place) => words[place]?.address));
      const named = readWordMaps(story).map(spell);
      for (const word of new Set(named.flat())) word.partsOfSpeech.push("noun");
      for (const word of PREPOSITIONS) vocabulary.find(word)?.partsOfSpeech.push("preposition");
      const rules = new Map(
        [...code.rulesByWord(words.length)].map(([place, named]) => [words[place], named]),
      );
      const companions = new Map([...rules].map(([word, named]) => [word, spell(named.words)]));
      const phrases = findDialogPhrases(asker, vocabulary, companions);
      // The rules of a verb's grammar name its action, which may have another word.
      const targetsOf = (phrase: string) => {
        const verb = vocabulary.find(phrase.split(" ")[0]);
        const actions = verb ? [verb, ...(companions.get(verb) ?? [])] : [];
        return [...new Set(actions.flatMap((word) => [...(rules.get(word)?.objects ?? [])]))];
      };
      const { firstFlag, firstVariable } = code;
      return {
        objectWords: named.map((own) =>
          own.map(({ spelling }) => spelling).filter((word) => !NAMES_NOTHING.test(word)),
        ),
        partners: code.partners(),
        // This leaves out the heaps, the counters that vary messages, and the run-time's registers.
        isWorld: (address) =>
          address >= firstVariable || (address < story.globalsAddress && address >= firstFlag),
        phrases,
        targets: Object.fromEntries(
          phrases.filter((phrase) => phrase.includes("_")).map((phrase) => [phrase, targetsOf(phrase)]),
        ),
      };
    },

    // Whatever is in scope has been moved into the room.
    objectsNear({ machine: { objects }, player }) {
      let room = player ?? 0;
      for (let depth = 0; depth < objects.count && objects.parent(room); depth++) room = objects.parent(room);
      const near = new Set(room ? objects.children(room) : []);
      for (const object of near) for (const child of objects.children(object)) near.add(child);
      return [...near].filter((object) => object !== player);
    },
  },
};

/** With nonsense for its things, a command draws a refusal that names its action. So synonyms draw the same one. */
function findDialogPhrases(asker: Asker, vocabulary: Vocabulary, companions: Map<Word, Word[]>) {
  const replyTo = (phrase: string) => asker.reply(phrase.replaceAll("_", NO_NOUN));
  const seen = new Set([asker.reply(NO_VERB)]);
  const phrases: string[] = [];
  const consider = (phrase: string) => {
    const reply = replyTo(phrase);
    // A reply that names no action may differ in another state, so only its like from the same verb is a repeat.
    const key = phrase.includes("_") || namesAction(reply) ? reply : `${phrase.split(" ")[0]} ${reply}`;
    if (seen.has(reply) || seen.has(key) || (namesAction(reply) && !phrase.includes("_"))) return;
    seen.add(key);
    phrases.push(phrase);
  };

  for (const phrase of knownPhrases(vocabulary, LIBRARY_PHRASES)) consider(phrase);
  const words = openingWords(vocabulary);
  for (const word of words.filter((word) => companions.has(word))) {
    const verb = word.spelling;
    consider(`${verb} _`);
    const others = (companions.get(word) ?? []).map(({ spelling }) => spelling);
    const links = PREPOSITIONS.filter((link) => others.includes(link));
    const literals = others
      .filter((other) => other !== verb && !PREPOSITIONS.includes(other))
      .slice(0, MOST_COMPANIONS);
    for (const link of links)
      for (const form of [`_ ${link} _`, `${link} _`, link]) consider(`${verb} ${form}`);
    for (const literal of literals) {
      consider(`${verb} ${literal}`);
      if (others.includes("to")) consider(`${verb} _ to ${literal}`);
    }
  }
  // A word that no thing answers to may be a command in another place.
  const alone = words
    .filter((word) => companions.has(word) || word.partsOfSpeech.length === 0)
    .map(({ spelling }) => spelling);
  return [
    ...new Set([
      ...phrases,
      ...(vocabulary.find("push") ? ["push _ _"] : []),
      ...alone.filter((word) => !namesAction(asker.reply(word))),
    ]),
  ];
}
