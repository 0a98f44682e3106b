import { stripVTControlCharacters } from "node:util";

/** A command, or `null` for a blank line. */
export type Listed = string | null;

/** `#random` and its kin are commands of Infocom's games, and `#12` is a room's number. */
const COMMENT = /^(#(?!rand|comm(and)?$|reco(rd)?$|unre)|\/\/|```|~~~).*|\s(#(?!\d)|\/\/).*/i;
const NUMBER = /^(step )?\(?(\d+)(?:[.):]\s*(?=\D)|[.):]\s+|\t\s*|( +))(?=\S)/i;
const BULLET = /^[-*•–]\s+/;
const PROMPT = /^>+\s*/;
const SENTENCE = /^\p{Lu}(\S*\s+){4,}\S*[.!?]"?$/u;

/** Reads a list of commands as people write one, all at once or in pieces. `source` names it in a refusal. */
export class CommandListReader {
  #unfinished = "";
  #lines = 0;
  #nextNumber: number | null = null;
  #commands = 0;
  #hasPrompts = false;

  constructor(private readonly source: string) {}

  /** The entries of the lines that `text` completes. If one of them is refused, none is returned. */
  read(text: string, isEnd = true): Listed[] {
    // A piece may end between the two characters of a line's end.
    const lines = (this.#unfinished + text).split(isEnd ? /\r*\n|\r/ : /\r*\n|\r(?!$)/);
    this.#unfinished = isEnd && lines.at(-1) ? "" : (lines.pop() ?? "");
    const entries = lines.flatMap((line) => this.#entryOf(line));
    const commands = entries.filter((entry) => entry !== null);
    const isDoubleSpaced =
      commands.length > 2 &&
      entries.every((entry, at) => entry === null || typeof entries[at + 1] !== "string");
    return isDoubleSpaced ? commands : entries;
  }

  #entryOf(typed: string): Listed[] {
    this.#lines++;
    const line = stripVTControlCharacters(typed)
      .replace(/[\u00a0\u200b\ufeff]/g, " ")
      .trim();
    if (line === "") return [null];
    if (/^[[{]/.test(line))
      this.#refuse(line, "is not a command, so this is neither a trajectory nor a list of commands");
    const bare = this.#withoutNumber(line.replace(BULLET, ""));
    const command = bare.replace(PROMPT, "").replace(COMMENT, "").trim();
    if (PROMPT.test(bare)) this.#hasPrompts ||= command !== "";
    else if (command === "") return [];
    else if (this.#hasPrompts && SENTENCE.test(command))
      this.#refuse(
        line,
        "looks like the game's reply. Of a transcript, keep only the lines that begin with >",
      );
    this.#commands++;
    return [command.replace(/\s+/g, " ")];
  }

  /** With only a space after it, a number may belong to the command, unless the lines count up from the first. */
  #withoutNumber(line: string) {
    const [label, , digits, space] = NUMBER.exec(line) ?? [];
    if (!label) return line;
    const counts =
      this.#commands === 0 ? Number(digits) <= 1 : Number(digits) >= (this.#nextNumber ?? Infinity);
    if (space && !counts) return line;
    this.#nextNumber = Number(digits) + 1;
    return line.slice(label.length);
  }

  #refuse(line: string, reason: string): never {
    throw new Error(
      `Line ${this.#lines} of ${this.source} (${JSON.stringify(line.slice(0, 40))}) ${reason}.`,
    );
  }
}

/** Whether a blank line of a list means Return here: only where the game pauses for it. */
export const pausesForReturn = (prompt: { awaitsKey: boolean; asking: boolean; text: string }) =>
  prompt.awaitsKey || (prompt.asking && /\b(return|enter)\b.*\s*$/i.test(prompt.text.slice(-200)));
