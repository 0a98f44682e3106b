// Lines and keys (section 10 of the standard).
import {
  COLUMN,
  IN_UPPER,
  INPUT,
  MAX_INPUT,
  PROMPT,
  RECORDING,
  ROW,
  ROW_BYTES,
  TEXT,
  TEXT_END,
  UPPER,
} from "../core/layout.js";
import { strokesOf } from "../screen/keys.js";
import { PROMPTS } from "../state/machine-state.js";
import { HEADER, TRANSCRIPT_FLAG } from "../story/header.js";
import { NEWLINE, UNKNOWN } from "../text/charset.js";
import type { Core } from "./core.js";

/** The characters that stand for Return, Delete, Escape and the cursor keys. */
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

const FIRST_FUNCTION_KEY = 129;
const ANY_FUNCTION_KEY = 255;

/** Whether a key ends a line as Return does: from version 5 a story may list some (section 10.5.2.1). */
export function terminatingKeys(core: Core): (code: number) => boolean {
  const table = core.story.version >= 5 ? core.word(HEADER.terminators) : 0;
  const listed = core.bytes.subarray(table, table && core.bytes.indexOf(0, table));
  return (code) => code >= FIRST_FUNCTION_KEY && (listed.includes(code) || listed.includes(ANY_FUNCTION_KEY));
}

/** Turns one input into the lines and keys that a story reads. */
export class Keyboard {
  /** What this turn typed, for the transcript (stream 2) and for the record of commands (stream 4). */
  echo = "";
  commands = "";

  /** `finish` serves the core's request, and runs on to the next prompt. */
  constructor(
    private readonly core: Core,
    private readonly finish: (request: number) => void,
  ) {}

  type(input: string): void {
    this.echo = this.commands = "";
    this.core.calls.startTurn();
    if (this.prompt === "line" && !input.includes("<")) this.enterLine(input, NEWLINE);
    else this.strike(strokesOf(input.slice(0, MAX_INPUT)));
  }

  /** Presses a character's key, and tells whether the story just showed it and waits for another. */
  pressEchoed(character: string): boolean {
    const { core } = this;
    const [row, column, printed] = [core.get(ROW), core.get(COLUMN), core.get(TEXT_END)];
    const wasInUpper = core.get(IN_UPPER);
    const code = CONTROL_KEYS[character] ?? core.calls.zsciiOf(this.unitOf(character));
    this.press(code, character);
    if (this.prompt !== "key") return false;
    const hasAdvanced = wasInUpper && core.get(ROW) === row && core.get(COLUMN) === column + 1;
    const shown = hasAdvanced
      ? core.text(UPPER + row * ROW_BYTES + 2 * column, 2)
      : core.text(TEXT + printed, core.get(TEXT_END) - printed);
    return character !== "" && shown.toLowerCase() === character.toLowerCase();
  }

  private get prompt() {
    return PROMPTS[this.core.get(PROMPT)];
  }

  private strike(strokes: (string | number)[]): void {
    let line: string | null = null;
    for (const stroke of strokes) {
      if (this.prompt === "quit") return;
      if (this.prompt === "key") {
        if (typeof stroke === "number") this.press(stroke, String.fromCharCode(stroke));
        else if (this.fill(stroke) && strokes.length === 1) this.press(NEWLINE, "");
      } else if (typeof stroke === "string" || stroke === 32) {
        line = (line ?? "") + (stroke === 32 ? " " : stroke);
      } else if (stroke === NEWLINE || terminatingKeys(this.core)(stroke)) {
        this.enterLine(line ?? "", stroke);
        line = null;
      }
    }
    if (line !== null) this.enterLine(line, NEWLINE);
  }

  /** A prompt for a key takes the first character, and a field the rest too. True if the field is still open. */
  private fill(text: string): boolean {
    const { core } = this;
    if (!this.pressEchoed(text.charAt(0)) || text.length === 1) return false;
    for (const character of text.slice(1)) {
      const [row, column] = [core.get(ROW), core.get(COLUMN)];
      if (this.pressEchoed(character)) continue;
      // A character that is refused leaves the cursor in place. If it has moved, the field has closed itself.
      if (this.prompt !== "key" || core.get(ROW) !== row || core.get(COLUMN) !== column) return false;
    }
    return true;
  }

  private press(code: number, recorded: string): void {
    const { core } = this;
    if (core.get(RECORDING)) this.commands += `${/\p{Cc}/u.test(recorded) ? "" : recorded}\n`;
    this.finish(core.calls.run(code));
  }

  private enterLine(line: string, terminator: number): void {
    const { core } = this;
    // The screen shows a line by itself; the other streams need a copy.
    if (core.bytes[HEADER.flags2] & TRANSCRIPT_FLAG) this.echo += `${line}\n`;
    if (core.get(RECORDING)) this.commands += `${line}\n`;
    const typed = line.slice(0, MAX_INPUT).toLowerCase();
    const length = Math.min(typed.length, MAX_INPUT);
    for (let at = 0; at < length; at++) core.units[INPUT / 2 + at] = this.unitOf(typed, at);
    this.finish(core.calls.answerLine(length, terminator));
  }

  private unitOf(text: string, at = 0): number {
    const unit = text.charCodeAt(at);
    if (unit < 127 || this.core.calls.zsciiOf(unit) !== UNKNOWN) return unit;
    return (PLAIN_FORMS[text[at]] ?? "?").charCodeAt(0);
  }
}
