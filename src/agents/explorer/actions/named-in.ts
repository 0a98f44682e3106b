/** Shorter words of a name, such as "of", do not point to it. */
const SHORTEST_NOUN = 3;
/** A parser that reads only so many letters has its words cut short. */
const SHORTEST_CUT = 6;

/** Which of some names a command speaks of. "Red key" is neither the red box nor the blue key, if a red key is among them. */
export function namedIn(command: string, names: string[][]): boolean[] {
  const words = command.split(/,? /).slice(1);
  const phrases = names.map((name) => phrasesOf(name, words));
  const all = phrases.flat();
  return phrases.map((own) =>
    own.some(
      ([from, to]) => !all.some(([start, end]) => start <= from && to <= end && end - start > to - from),
    ),
  );
}

/** The runs of words that belong to a name, each by its first and last index. */
function phrasesOf(name: string[], words: string[]) {
  const phrases: [from: number, to: number][] = [];
  for (const [at, word] of words.entries()) {
    const fits = (part: string) => part === word || (word.length >= SHORTEST_CUT && part.startsWith(word));
    if (word.length < SHORTEST_NOUN || !name.some(fits)) continue;
    const last = phrases.at(-1);
    if (last?.[1] === at - 1) last[1] = at;
    else phrases.push([at, at]);
  }
  return phrases;
}
