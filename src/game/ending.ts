const BANNER = /^[ \t]*\*{2,}[ \t]+(\S.*?)[ \t]+\*{2,}[ \t]*$/gm;
const DEATH = /\b(died|dead|killed|lost|failed)\b/i;
const VICTORY = /\b(won|win|victory|victorious)\b/i;
const ANOTHER_LIFE = /\b(reincarnat|resurrect|revive|another game|play again|try again|new game)[^?]*\?/i;
const COMPLETION = /\bcongratulations\b|\b(completed|finished|won) the (story|game)\b/i;
/** The last lines hold the question; some games print it as a small menu. */
const QUESTION_LENGTH = 320;
/** A game that resurrects the player tells of it. One that says next to nothing has only played a trick. */
const SHORTEST_RESURRECTION = 60;

const lastBanner = (text: string) => [...text.matchAll(BANNER)].at(-1);

/** Whether a prompt that is not the parser's follows the end of the game. */
export function asksFinalQuestion(text: string): boolean {
  const question = text.slice(-QUESTION_LENGTH);
  const offers = [/\brestart\b/i, /\brestore\b/i, /\bquit\b/i].filter((offer) => offer.test(question));
  return offers.length > 1 || ANOTHER_LIFE.test(question.slice(question.lastIndexOf("\n") + 1));
}

/** Whether a banner tells of a death or a victory, although the game may play on. */
export function announcesEnd(text: string, isPlayingOn: boolean): boolean {
  if (!text.includes("**")) return false;
  return [...text.matchAll(BANNER)].some(({ 0: line, 1: words, index }) => {
    if (!/^you\b/i.test(words)) return false;
    const isTrick = isPlayingOn && text.length - index - line.length < SHORTEST_RESURRECTION;
    return VICTORY.test(words) || (DEATH.test(words) && !isTrick);
  });
}

/** Whether the text of an ending says that the game was won, or null if it does not say. */
export function verdictOf(text: string): boolean | null {
  const words = lastBanner(text)?.[1];
  if (words === undefined) return COMPLETION.test(text) ? true : null;
  if (DEATH.test(words)) return false;
  return VICTORY.test(words) ? true : null;
}
