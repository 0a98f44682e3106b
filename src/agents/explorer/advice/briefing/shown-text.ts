import { oneLine } from "../../../../text/one-line.js";

const sentencesOf = (text: string) =>
  text
    .split(/\n|(?<=[.!?]["')\]]?)\s+/)
    .map(oneLine)
    .filter(Boolean);

/** The sentences that the model has been shown. */
export class ShownText {
  readonly #sentences = new Set<string>();

  /** The rest of a text, on one line, which now counts as shown. */
  fresh(text: string): string {
    const fresh = sentencesOf(text).filter((sentence) => !this.#sentences.has(sentence));
    for (const sentence of fresh) this.#sentences.add(sentence);
    // A picture or a table may repeat its rows, and means nothing without its layout.
    const isPicture = fresh.length > 0 && /^.*\S {3,}\S.*\n.*\S {2,}\S/m.test(text);
    return isPicture ? `\n${text.trimEnd()}\n` : fresh.join(" ");
  }

  /** Takes in a briefing from an earlier attempt, whose lines have captions. */
  adopt(briefing: string): void {
    this.fresh(`${briefing}\n${briefing.replaceAll(": ", "\n")}`);
  }
}
