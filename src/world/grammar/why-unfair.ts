import type { Game } from "../../game/index.js";
import { modelOf } from "../model/story-model.js";
import { META_WORDS } from "../vocabulary/common-words.js";
import { isA } from "../vocabulary/vocabulary.js";
import { dropCheats } from "./drop-cheats.js";
import { guessedTemplate } from "./templates.js";

const CHAIN = /[\n\r;]|[.!?](?!\d)\W*\w|\bthen\b/;

/** Why a line is not one move within the game's world, as every valid action is; null if it is. */
export function whyUnfair(game: Game, line: string): string | null {
  if (game.prompt === "key") return null;
  const { vocabulary, phrases, directions } = modelOf(game);
  const command = line.trim().toLowerCase();
  const clauses = command
    .split(/,|\band\b/)
    .map((clause): string[] => clause.match(/[^\s".!?]+/g) ?? [])
    .filter((words) => words.length > 0);
  const isAboutProgram = ([first, ...rest]: string[]) => {
    const word = vocabulary.find(first);
    if (word && !isA(word, "meta")) return /^[#$]/.test(first);
    if (!word) return /^[#$]/.test(first) || META_WORDS.includes(first);
    // "Help the monk" is not the "help" that gives hints.
    return rest.length === 0 || !phrases.some((phrase) => phrase.startsWith(`${word.spelling} `));
  };
  const isCommand = ([first]: string[]) => {
    const word = vocabulary.find(first);
    const isVerb = word && isA(word, "verb") && !isA(word, "noun") && !isA(word, "adjective");
    return isVerb || directions.includes(first);
  };
  const isRepeat = ([first]: string[], index: number) => index > 0 && first === clauses[0][0];
  const isChain =
    CHAIN.test(command) ||
    clauses.filter(isCommand).length > 1 ||
    clauses.some((words, index) => words.length > 1 && isRepeat(words, index));
  if (isChain) return "it is several commands in one";
  if (clauses.some(isAboutProgram)) return "it is about the program, not the game's world";
  const isCheat = /^\S+$/.test(command) && dropCheats(game, [guessedTemplate(command)]).length === 0;
  return isCheat ? "it is a debugging verb" : null;
}
