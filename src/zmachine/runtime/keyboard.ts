import type { Story } from "../story/story.js";
import { NEWLINE } from "../text/charset.js";
import { Dictionary, type TextTools } from "../text/dictionary.js";
import type { Budget } from "./budget.js";

const SPACE = 32;
/** Return, Delete, Escape and the cursor keys (section 3.8 of the standard). */
const CONTROL_KEYS: Record<string, number> = {
  ...{ "": NEWLINE, "\r": NEWLINE, "\b": 8, "\x7f": 8, "\x1b": 27 },
  ...{ "↑": 129, "↓": 130, "←": 131, "→": 132 },
};

/** What keyboards and word processors type in place of plain quotes, dashes and spaces. */
const PLAIN_FORMS: Record<string, string> = {
  "‘": "'",
  "’": "'",
  "“": '"',
  "”": '"',
  "–": "-",
  "—": "-",
  "\u00a0": " ",
  "\ufeff": " ",
};

/** Puts the player's input into the story's buffers. Input is only ever text. */
export class Keyboard {
  readonly dictionary: Dictionary;
  /** Where the text starts in a text buffer. */
  private readonly textOffset: number;

  constructor(
    story: Story,
    private readonly tools: TextTools,
    private readonly budget: Budget,
  ) {
    this.dictionary = new Dictionary(story.dictionaryAddress, tools);
    this.textOffset = story.version <= 4 ? 1 : 2;
  }

  key(input: string): number {
    return CONTROL_KEYS[input.charAt(0)] ?? this.tools.charset.encode(input.charCodeAt(0));
  }

  line(input: string, text: number, parse: number): void {
    const { memory } = this.tools;
    const counted = this.textOffset === 2;
    const capacity = memory.bytes[text] - (counted ? 0 : 1);
    // From version 5 a story may leave the start of the line in the buffer.
    let length = counted ? Math.min(memory.bytes[text + 1], capacity) : 0;
    const typed = input.slice(0, 256).toLowerCase();
    for (let at = 0; at < typed.length && length < capacity; at++) {
      memory.setByte(text + this.textOffset + length++, this.toZscii(typed, at));
    }
    if (counted) memory.setByte(text + 1, length);
    else memory.setByte(text + 1 + length, 0);
    if (parse !== 0) this.tokenise(text, parse, 0, false);
  }

  tokenise(text: number, parse: number, table: number, keepUnknown: boolean): void {
    const { memory } = this.tools;
    const { bytes } = memory;
    const dictionary = table === 0 ? this.dictionary : new Dictionary(table, this.tools);
    const start = text + this.textOffset;
    const end = this.textOffset === 2 ? start + bytes[text + 1] : bytes.indexOf(0, start);
    let count = 0;
    for (let from = start, to = start; from < end && count < bytes[parse]; from = to) {
      to++;
      if (bytes[from] === SPACE) continue;
      if (!dictionary.isSeparator(bytes[from])) {
        while (to < end && bytes[to] !== SPACE && !dictionary.isSeparator(bytes[to])) to++;
      }
      const entry = dictionary.find(bytes, from, to);
      const slot = parse + 2 + 4 * count++;
      this.budget.spend(dictionary.sorted ? 10 : dictionary.size);
      if (entry === 0 && keepUnknown) continue;
      memory.setWord(slot, entry);
      memory.setByte(slot + 2, to - from);
      memory.setByte(slot + 3, from - text);
    }
    memory.setByte(parse + 1, count);
  }

  encodeText(start: number, length: number, destination: number): void {
    const { memory, encoder } = this.tools;
    encoder.encode(memory.bytes, start, start + length).forEach((byte, at) => {
      memory.setByte(destination + at, byte);
    });
  }

  private toZscii(typed: string, at: number): number {
    const { charset } = this.tools;
    const unit = typed.charCodeAt(at);
    if (unit < 127) return Math.max(unit, SPACE);
    return charset.encode(charset.has(unit) ? unit : (PLAIN_FORMS[typed[at]] ?? "?").charCodeAt(0));
  }
}
