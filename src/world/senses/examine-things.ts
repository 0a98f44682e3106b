import type { Game } from "../../game/index.js";
import { NAMES_NOTHING } from "../actions/scope/name-object.js";
import { tryActions } from "../actions/valid-actions.js";
import { asksWhich, findsNoThing, isPlain, soundsRefused, withoutGuess } from "../dialects/stock-wording.js";
import { modelOf } from "../model/story-model.js";
import { wordsOf } from "../vocabulary/spell-words.js";
import { isA } from "../vocabulary/vocabulary.js";
import { betterNames } from "./name-thing.js";
import { previewer } from "./preview.js";

export interface Sighting {
  readonly name: string;
  /** What examining and reading it say, and what searching it would find; `null` where that is nothing special. */
  readonly description: string | null;
  /** The command, if looking at it for real would change the game: find something, say, or score. */
  readonly play: string | null;
  /** Whether that command earns points. */
  readonly scores: boolean;
}

const MOST_PHRASES = 80;
const NO_THING =
  /^(i|\w*self|these|those|every\w*|each|both|any|his|its|their|other|another|here|there|no|to|at|on|\d+|two|three|four|five|six|seven|eight|nine|ten|twenty)$/;
const WRITING =
  /\b(writ|print|inscri|engrav|scrawl|scribbl|label|letter|word|text|page|book|note|sign|paper|plaque|message)/i;
/** A shorter reply to reading a thing with no writing on it is a game's own way to say so. */
const SHORTEST_TEXT = 100;

/** The words of a text that may name a thing, each with the word before it. */
function nounsIn(game: Game, text: string) {
  const { vocabulary, inquiry } = modelOf(game);
  return wordsOf(text.replace(/'s\b/g, "")).flatMap((spelling, index, words) => {
    const word = vocabulary.find(spelling);
    const before = words[index - 1] ?? "";
    const isNoun = word && (inquiry || isA(word, "noun")) && !isA(word, "direction");
    const names = isNoun && !NAMES_NOTHING.test(spelling) && !NO_THING.test(spelling);
    return names ? [{ noun: spelling, before: NAMES_NOTHING.test(before) ? "" : before }] : [];
  });
}

/** What a command would say; nothing where it cannot be tried. */
type Reply = (command: string) => string;

interface Thing {
  name: string;
  readonly examined: string;
}

/** The things in reach that a text names, and the parts that their descriptions name. */
function findThings(game: Game, text: string, reply: Reply): Thing[] {
  const tried = new Set<string>();
  const things = new Map<string, Thing>();
  const room = game.location?.name;
  const describesRoom = (reply: string) => reply.split(/\n| \(/, 1)[0] === room;

  function examine(name: string, before: string) {
    if (tried.has(name) || tried.size >= MOST_PHRASES) return;
    const examined = reply(`examine ${name}`);
    if (asksWhich(examined) && before) return examine(`${before} ${name}`, "");
    tried.add(name);
    if (!examined || findsNoThing(examined) || describesRoom(examined)) return;
    // "brass" and "lamp" fare alike, and are one thing.
    const known = things.get(examined);
    if (!known) things.set(examined, { name, examined });
    else if (known.name.split(" ").at(-1) === before) known.name += ` ${name}`;
  }

  for (const { noun, before } of nounsIn(game, text)) examine(noun, before);
  for (const { examined } of [...things.values()]) {
    for (const { noun, before } of nounsIn(game, examined)) examine(noun, before);
  }
  if (things.size === 0) return [];
  const namesFor = betterNames(game, [text, ...things.keys()].join("\n"));
  return [...things.values()].map(({ name, examined }) => {
    const better = namesFor(name).find((other) => reply(`examine ${other}`) === examined);
    return { name: better ?? name, examined };
  });
}

/** What examining and reading a thing say, and the looks at it that might change the game. */
function describeThing({ name, examined }: Thing, reply: Reply) {
  const read = reply(`read ${name}`);
  const isText = read.length >= SHORTEST_TEXT || (WRITING.test(`${name} ${examined}`) && !/read/.test(read));
  const adds = read && isText && !examined.includes(read) && !isPlain(read) && !soundsRefused(read);
  const texts = [!isPlain(examined) && !(adds && read.includes(examined)) && examined, adds && read];
  const looks = [
    `examine ${name}`,
    ...(adds ? [`read ${name}`] : []),
    `search ${name}`,
    `look under ${name}`,
  ];
  return { name, text: texts.filter(Boolean).join("\n"), looks };
}

/** Examines, reads and searches, at no cost, each thing in reach that a text names, and the parts that those replies name. */
export function examineThings(game: Game, text: string): Sighting[] {
  const preview = previewer(game);
  if (!preview) return [];
  const reply: Reply = (command) => {
    const result = preview(command);
    // To tell of a look that kills would be a warning, and no sense.
    return result && !result.done ? withoutGuess(result.text).trim() : "";
  };
  const described = findThings(game, text, reply).map((thing) => describeThing(thing, reply));
  if (described.length === 0) return [];

  const effects = tryActions(
    game,
    described.flatMap(({ looks }) => looks),
  ).filter(({ done, moved }) => !done && !moved);
  return described.map(({ name, text, looks }) => {
    const own = effects.filter(({ command }) => looks.includes(command));
    const effect = own.find(({ reward }) => reward > 0) ?? own.at(-1);
    const found = effect ? reply(effect.command) : "";
    const tells = effect && !isPlain(found) && !soundsRefused(found);
    const description = tells && !text.includes(found) ? `${text}\n${found}`.trim() : text || null;
    return {
      name,
      description,
      play: tells ? effect.command : null,
      scores: !!tells && effect.reward > 0,
    };
  });
}
