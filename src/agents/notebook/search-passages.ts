import { clip } from "../../text/clip.js";
import { wordsOf } from "../../world/vocabulary/spell-words.js";

/** Something that the game said. */
export interface Passage {
  readonly step: number;
  readonly room: string | null;
  readonly command: string;
  readonly text: string;
}

const MOST_FOUND = 6;
const PASSAGE_CHARS = 1_200;

/** A long passage is shown from the line of its first match. */
function around(text: string, words: readonly string[]) {
  if (text.length <= PASSAGE_CHARS) return text;
  const lower = text.toLowerCase();
  const first = Math.min(...words.map((word) => lower.indexOf(word)).filter((at) => at >= 0), text.length);
  const start = Math.max(text.lastIndexOf("\n", first) + 1, first - PASSAGE_CHARS / 2);
  return clip(text.slice(start), PASSAGE_CHARS);
}

/** The passages that best match some words, as text. Rare words count most. */
export function searchPassages(passages: readonly Passage[], query: string): string {
  const words = [...new Set(wordsOf(query))];
  const texts = passages.map(({ room, command, text }) => `${room ?? ""} ${command} ${text}`.toLowerCase());
  const weights = words.map((word) => 1 / (texts.filter((text) => text.includes(word)).length || 1));
  const worth = (text: string) =>
    words.reduce((sum, word, at) => sum + (text.includes(word) ? weights[at] : 0), 0);
  return passages
    .map((passage, index) => ({ ...passage, worth: worth(texts[index]) }))
    .filter(({ worth }) => worth > 0)
    .sort((a, b) => b.worth - a.worth || b.step - a.step)
    .slice(0, MOST_FOUND)
    .sort((a, b) => a.step - b.step)
    .map(({ step, room, command, text }) => {
      const heading = `[step ${step}${room ? `, ${room}` : ""}]${command && ` > ${command}`}`;
      return `${heading}\n${around(text, words)}`;
    })
    .join("\n\n");
}
