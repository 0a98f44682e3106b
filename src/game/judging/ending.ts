import type { Prompt } from "../../zmachine/index.js";

const BANNER = /^[ \t]*\*{2,}[ \t]+(\S[^\n*]{0,200})\*{2,}[ \t]*$/gm;
/** What a banner says of the player. "You have killed the dragon" and "The dragon is dead" are neither. */
const FATE =
  /\b(?:you|I)(?:'ve|'re|'m| have| are| am| were| just| now| finally| all| both)* (?:(?<victory>won(?!')|win|victorious)|died|dead|lost|lose|failed|(?<=(?:been|re|m) )killed|been killed)\b/i;
/** The same as a sentence by itself, in a story that prints no banners. */
const PLAIN_FATE = /(?:^|[.!:]\s+|\n)["“]?You (?:have )?(?:(?<victory>win|won)|lose|lost)[.!]/;
/** To lose a crown is not always to lose the game. */
const LOST_THING = /\blost (?:the|an?|your|my) (?!game|life)/i;
const VICTORY = /\b(victory|victorious|triumph|congratulations)\b/i;
const COMPLETION = /\b(completed|finished|won) the (story|game|adventure)\b/i;
const RESURRECTION = /\b(reincarnat|resurrect|revive)[^?]{0,80}\?[^\n]*\W*$/i;
const ANOTHER_GAME = /\b(another game|play again)[^?\n]*\?[^\n]*\W*$/i;
/** The usual libraries keep this offer for winners. */
const REWARD = /\bAMUSING\b/;
const LONGEST_QUESTION = 400;
/** A game that resurrects the player tells of it. One that says next to nothing has only played a trick. */
const SHORTEST_RESURRECTION = 60;

const questionIn = (text: string) => text.slice(-LONGEST_QUESTION).split("\n\n").at(-1) ?? "";
const lastBanner = (text: string) => [...text.matchAll(BANNER)].at(-1)?.[1];

/** Whether a prompt that is not the parser's offers to start again, or another life. */
export function asksFinalQuestion(text: string, prompt: Prompt): boolean {
  const question = questionIn(text);
  // A page of instructions may name the same commands, and then wait for any key.
  if (prompt === "key" && !question.endsWith("?")) return false;
  const offersRestart = /\brestart\b/i.test(question) && /\b(restore|quit|undo)\b/i.test(question);
  // A story may be built without RESTART.
  const offersOnlyQuit =
    /\bQUIT\?$/.test(question) || (/\bquit\b/i.test(question) && lastBanner(text) !== undefined);
  return offersRestart || offersOnlyQuit || ANOTHER_GAME.test(question) || RESURRECTION.test(question);
}

export const offersResurrection = (text: string): boolean => RESURRECTION.test(questionIn(text));

/** Whether a banner tells of the player's death or victory, although the game may play on. */
export function announcesEnd(text: string, isPlayingOn: boolean): boolean {
  if (!text.includes("**")) return false;
  return [...text.matchAll(BANNER)].some(({ 0: line, 1: words, index }) => {
    const isTrick = isPlayingOn && text.length - index - line.length < SHORTEST_RESURRECTION;
    const fate = FATE.exec(words);
    return fate?.index === 0 && (fate.groups?.victory !== undefined || !isTrick);
  });
}

/** Whether a text says "You win." or "You lose." A sign may say so too, so this alone is no ending. */
export const statesFate = (text: string): boolean => PLAIN_FATE.test(text.slice(-LONGEST_QUESTION));

/** Whether an ending says outright that the player has won or lost, or null if it does not. */
export function verdictOf(text: string): boolean | null {
  const words = lastBanner(text);
  if (words === undefined && COMPLETION.test(text)) return true;
  const fate = words === undefined ? PLAIN_FATE.exec(text.slice(-LONGEST_QUESTION)) : FATE.exec(words);
  if (fate?.[0].endsWith("lost") && LOST_THING.test(words ?? "")) return null;
  return fate && fate.groups?.victory !== undefined;
}

/** Whether an ending that gives no verdict sounds like a victory. */
export const suggestsVictory = (text: string): boolean =>
  VICTORY.test(lastBanner(text) ?? "") || REWARD.test(questionIn(text));
