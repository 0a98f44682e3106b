import type { Prompt } from "../zmachine/index.js";

const BANNER = /^[ \t]*\*{2,}[ \t]+(\S[^\n*]{0,200})\*{2,}[ \t]*$/gm;
const DEFEAT = /\b(died|dead|killed|lost|failed)\b/i;
const VICTORY = /\b(won(?!')|win|victory|victorious)\b/i;
const COMPLETION = /\b(completed|finished|won) the (story|game)\b/i;
const ANOTHER_LIFE = /\b(reincarnat|resurrect|another game|play again)[^?\n]*\?[^\n]*$/i;
const LONGEST_QUESTION = 400;
/** A game that resurrects the player tells of it. One that says next to nothing has only played a trick. */
const SHORTEST_RESURRECTION = 60;

/** Whether a prompt that is not the parser's offers to start again. */
export function asksFinalQuestion(text: string, prompt: Prompt): boolean {
  const question = text.slice(-LONGEST_QUESTION).split("\n\n").at(-1) ?? "";
  // A page of instructions may name the same commands, and then wait for any key.
  if (prompt === "key" && !question.endsWith("?")) return false;
  return (
    (/\brestart\b/i.test(question) && /\b(restore|quit)\b/i.test(question)) || ANOTHER_LIFE.test(question)
  );
}

/** Whether a banner tells of the player's death or victory, although the game may play on. */
export function announcesEnd(text: string, isPlayingOn: boolean): boolean {
  if (!text.includes("**")) return false;
  return [...text.matchAll(BANNER)].some(({ 0: line, 1: words, index }) => {
    const isTrick = isPlayingOn && text.length - index - line.length < SHORTEST_RESURRECTION;
    return /^you\b/i.test(words) && (VICTORY.test(words) || (DEFEAT.test(words) && !isTrick));
  });
}

/** Whether the words of an ending say that the game was won, or null if they do not say. */
export function verdictOf(text: string): boolean | null {
  const words = [...text.matchAll(BANNER)].at(-1)?.[1];
  if (words === undefined) return COMPLETION.test(text) ? true : null;
  if (DEFEAT.test(words)) return false;
  return VICTORY.test(words) ? true : null;
}
