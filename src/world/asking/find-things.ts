import { NAMES_NOTHING } from "../actions/scope/name-object.js";
import { asksWhich, findsNoThing } from "../dialects/stock-wording.js";
import { fill } from "../grammar/templates.js";
import { directionOf } from "../map/directions.js";
import { ADVENTURE_VERBS, PREPOSITIONS } from "../vocabulary/common-words.js";
import { wordsOf } from "../vocabulary/spell-words.js";
import { isA, type Vocabulary } from "../vocabulary/vocabulary.js";
import { type Asker, NO_NOUN, shapeOf } from "./asker.js";

/** Something that the parser accepts a name for. */
export interface NamedThing {
  name: string;
  /** Its object, where the dialect can tell; else 0. */
  id: number;
  isCarried: boolean;
}

/** What is known of a story's names. */
export interface Naming {
  vocabulary: Vocabulary;
  hasDictionary: boolean;
  /** A command about a thing whose reply tells one thing from another, with `_` for its name; null if there is none. */
  identifier: string | null;
  /** For each object, the words that it answers to. */
  objectWords: string[][];
}

const MOST_THINGS = 40;
const MOST_WORDS = 250;
/** A reply that no more words than this draw is about one thing or two, under their several names. */
const FEW = 8;
const NAMES_KEPT = 2;

const isNoName = (word: string) =>
  NAMES_NOTHING.test(word) || PREPOSITIONS.includes(word) || directionOf(word) !== null;

/** The things that the screen names, the parts that their descriptions name, and those among the objects `nearby`. */
export function findThings(asker: Asker, naming: Naming, nearby: number[]): NamedThing[] {
  const { vocabulary, hasDictionary, identifier, objectWords } = naming;
  const canExamine = vocabulary.find("examine") !== undefined;
  const probes = identifier ? ["examine _"] : ["take _", ...(canExamine ? ["examine _"] : [])];
  const say = (phrase: string, name: string) => fill({ parts: phrase.split("_") }, name);
  const isAbsent = (name: string) =>
    probes.every((probe) => {
      const reply = asker.reply(say(probe, name));
      const command = say(probe, `${name} ${NO_NOUN}`);
      // A story may fault on the name of what is not here.
      if (reply === "") return true;
      // A parser that takes its two words in any order may have found a verb in this one.
      if (!identifier && reply === asker.reply(name)) return true;
      return (
        findsNoThing(reply) || shapeOf(command, reply) === shapeOf(command, asker.reply(say(probe, NO_NOUN)))
      );
    });
  // A parser may refuse to take a door in the words that it has for nonsense, and still open it.
  const mayBeFixture = (name: string) =>
    hasDictionary &&
    !identifier &&
    !ADVENTURE_VERBS.includes(name) &&
    asker.reply(`take ${name}`) === asker.reply(`take ${NO_NOUN}`);

  const things = new Map<string, NamedThing>();
  const tried = new Map<string, NamedThing | null>();
  function keyOf(name: string, before: string) {
    if (identifier) return asker.reply(`examine ${name}`) + asker.reply(say(identifier, name));
    // Many things draw one reply, so only neighbours in the text are taken for one.
    const neighbour = [...things].find(([, thing]) => thing.name === before);
    return neighbour && asker.reply(`take ${name}`) === asker.reply(`take ${before}`) ? neighbour[0] : name;
  }
  /** `before` is given for a word on the screen. */
  function thingCalled(name: string, isCarried: boolean, before?: string) {
    let thing = tried.get(name);
    if (thing !== undefined) return thing;
    thing = null;
    if (
      tried.size < MOST_WORDS &&
      things.size < MOST_THINGS &&
      !asker.allowance.isSpent &&
      (!isAbsent(name) || (before !== undefined && mayBeFixture(name)))
    ) {
      const key = keyOf(name, before ?? "");
      thing = things.get(key) ?? { name, id: 0, isCarried };
      things.set(key, thing);
    }
    tried.set(name, thing);
    return thing;
  }

  const mayName = (spelling: string) => {
    const word = vocabulary.find(spelling);
    if (isNoName(spelling) || spelling.length < 2) return false;
    return word ? !isA(word, "meta") && !isA(word, "preposition") : !hasDictionary;
  };
  function read(text: string, isCarried = false) {
    const words = wordsOf(text.replace(/'s\b/g, ""));
    for (const [at, word] of words.entries()) {
      if (!mayName(word)) continue;
      const before = words[at - 1] ?? "";
      const isShared = identifier !== null && asksWhich(asker.reply(`examine ${word}`));
      const isNew = !tried.has(word);
      const name = isShared && mayName(before) ? `${before} ${word}` : word;
      const thing = thingCalled(name, isCarried, before);
      // Of "brass lamp", the last word is the better name.
      if (thing?.name === before && (isNew || isShared)) thing.name = name;
    }
  }

  read(asker.inventory, true);
  read(asker.room);
  read(asker.start.turn.text);
  if (canExamine) for (const { name } of [...things.values()]) read(asker.reply(`examine ${name}`));

  for (const id of nearby) {
    const words = objectWords[id] ?? [];
    const isOwn = (word: string) =>
      nearby.every((other) => other === id || !objectWords[other]?.includes(word));
    const seen = [...things.values()].find(
      ({ name }) => name.split(" ").every((word) => words.includes(word)) && name.split(" ").some(isOwn),
    );
    const thing =
      seen ??
      [...words.filter(isOwn).slice(0, 2), words.slice(0, 3).join(" ")]
        .filter(Boolean)
        .map((name) => thingCalled(name, false))
        .find(Boolean);
    if (thing) thing.id ||= id;
  }
  if (objectWords.length === 0) for (const name of unseenNames(asker, vocabulary)) thingCalled(name, false);
  return [...things.values()];
}

/** A small parser has few words, and one for which taking draws a reply of its own names something here. */
function unseenNames(asker: Asker, vocabulary: Vocabulary) {
  const byShape = new Map<string, string[]>();
  for (const { spelling } of vocabulary.typeable(vocabulary.words.map(({ address }) => address))) {
    if (asker.allowance.isSpent || isNoName(spelling)) continue;
    const shape = asker.shape(`take ${spelling}`);
    byShape.set(shape, [...(byShape.get(shape) ?? []), spelling]);
  }
  const isNoun = (name: string) => asker.shape(`take ${name}`) !== asker.shape(name);
  return [...byShape.values()]
    .filter((names) => names.length <= FEW)
    .flatMap((names) =>
      names
        .filter(isNoun)
        .sort((a, b) => b.length - a.length)
        .slice(0, NAMES_KEPT),
    );
}
