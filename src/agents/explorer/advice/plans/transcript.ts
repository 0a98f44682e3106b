import { clip } from "../../../../text/clip.js";
import { oneLine } from "../../../../text/one-line.js";
import type { State } from "../../archive/state.js";
import { answerAndRest } from "../briefing/answer-and-rest.js";
import type { ShownText } from "../briefing/shown-text.js";
import type { Sights } from "../briefing/sights.js";

const LONGEST_REPLY = 2000;
/** A reply that has been shown before is recalled by this much of it. */
const REMINDER = 140;
const ASKS_TO_SEE = /^(l|look|i|inv|inventory|score)$|^(x|examine|read) /i;

/** What the model is told of one plan. */
export class Transcript {
  readonly #lines: { text: string; times: number }[] = [];

  constructor(
    private readonly shown: ShownText,
    private readonly sights: Sights,
  ) {}

  get lines(): string[] {
    return this.#lines.map(({ text, times }) => `  ${text}${times > 1 ? ` (${times} times)` : ""}`);
  }

  say(text: string): void {
    const last = this.#lines.at(-1);
    if (last?.text === text) last.times++;
    else this.#lines.push({ text, times: 1 });
  }

  /** The answer to the command always shows, if only in brief, and whatever else is new. */
  wording(command: string, reply: string, arrivedIn?: string): string {
    const { shown } = this;
    const line = oneLine(reply);
    if (ASKS_TO_SEE.test(command)) {
      const told = clip(shown.unlessRepeated(reply), LONGEST_REPLY);
      return told || (line.length > REMINDER ? `${clip(line, REMINDER / 2)} (as before)` : line);
    }
    const [answer, rest] = answerAndRest(reply);
    const [own, later] = [shown.whole(answer), shown.fresh(rest)];
    if (arrivedIn) return clip(`(to ${arrivedIn}) ${own} ${later}`.trim(), LONGEST_REPLY);
    if (line.length <= REMINDER) return line;
    return clip(`${own || clip(oneLine(answer), REMINDER)} ${later}`.trim(), LONGEST_REPLY);
  }

  /** Examines the things that a text names, which saves the model a call. */
  lookAt(state: State, text: string): void {
    for (const line of this.sights.in(state, text)) this.say(line);
  }
}
