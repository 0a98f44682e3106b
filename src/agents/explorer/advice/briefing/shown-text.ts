import { oneLine } from "../../../../text/one-line.js";

const sentencesOf = (text: string) =>
  text
    .split(/\n|(?<=[.!?]["')\]]?)\s+/)
    .map(oneLine)
    .filter(Boolean);

/** A picture or a table may repeat its rows, and means nothing without its layout. */
const isPicture = (text: string) => /^.*\S {3,}\S.*\n.*\S {2,}\S/m.test(text);

/** The sentences that the model has been shown. */
export class ShownText {
  readonly #sentences = new Set<string>();
  readonly #texts = new Set<string>();

  /** The rest of a text, on one line. */
  unseen(text: string): string {
    return sentencesOf(text)
      .filter((sentence) => !this.#sentences.has(sentence))
      .join(" ");
  }

  /** The rest of a text, which now counts as shown. */
  fresh(text: string): string {
    const unseen = this.unseen(text);
    for (const sentence of sentencesOf(text)) this.#sentences.add(sentence);
    return unseen && isPicture(text) ? `\n${text.trimEnd()}\n` : unseen;
  }

  /** All of a text that makes sense only whole, or nothing if none of it is new. */
  whole(text: string): string {
    const fresh = this.fresh(text);
    if (fresh) this.#texts.add(oneLine(text));
    return fresh && !isPicture(text) ? oneLine(text) : fresh;
  }

  /** All of a text, unless it has been shown just so. What a description now lacks may be the news. */
  unlessRepeated(text: string): string {
    const line = oneLine(text);
    const isRepeated = this.#texts.has(line);
    this.#texts.add(line);
    return isRepeated ? "" : this.whole(text) || line;
  }

  /** Takes in a briefing from an earlier attempt, whose lines have captions. */
  adopt(briefing: string): void {
    this.fresh(`${briefing}\n${briefing.replaceAll(": ", "\n")}`);
  }
}
