import { appendFileSync, closeSync, constants, fstatSync, openSync, readSync } from "node:fs";
import type { EventLog, PlayEvent } from "../events.js";
import { PlaythroughError } from "../playthrough-error.js";

const STAMP = { format: "lanthorn-playthrough", version: 1 } as const;

/** The first line of a playthrough's file. */
export interface Header {
  /** The story's name in the catalog, or else the start of its hash. */
  readonly story: string;
  readonly title: string;
  /** Where the story file was when play began. */
  readonly file: string | null;
  readonly seed: number;
  /** Whether the catalog's intro was played before the opening. */
  readonly intro: boolean;
}

/** The types that a line's fields may have. A schema library would double the time that `play` takes to start. */
const FIELDS: Record<string, Record<string, string>> = {
  header: { story: "string", title: "string", seed: "number", intro: "boolean" },
  turn: { id: "string", branch: "number", after: "string null", command: "string null", text: "string" },
  rewind: { id: "string", branch: "number", from: "string", to: "string" },
  save: { id: "string", name: "string", at: "string" },
  notes: { id: "string", text: "string" },
};

const hasFields = (line: Record<string, unknown>, kind: string) =>
  Object.hasOwn(FIELDS, kind) &&
  Object.entries(FIELDS[kind]).every(([field, types]) =>
    types.includes(line[field] === null ? "null" : typeof line[field]),
  );

function parseLine(line: string) {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}

export const formatLines = (header: Header, events: PlayEvent[] = []) =>
  [{ ...STAMP, ...header }, ...events].map((line) => `${JSON.stringify(line)}\n`).join("");

/** A header, then an event on each line. Any number of processes may append: each line is one write. */
export class PlayFile implements EventLog {
  readonly header: Header;
  #unread: PlayEvent[];
  #bytesRead = 0;
  #endsInsideLine = false;

  constructor(readonly path: string) {
    const [header, ...lines] = this.#readLines();
    if (header?.format === STAMP.format && header.version !== STAMP.version) {
      throw new PlaythroughError("invalid", "It was stored by a newer Lanthorn. Upgrade to open it.");
    }
    if (header?.format !== STAMP.format || !hasFields(header, "header")) {
      throw new PlaythroughError("invalid", "Its file is damaged, or is not a playthrough.");
    }
    this.header = header;
    this.#unread = lines;
  }

  readNew(): PlayEvent[] {
    const lines = [...this.#unread.splice(0), ...this.#readLines()];
    if (lines.every((line) => hasFields(line, line.type))) return lines;
    throw new PlaythroughError("invalid", "Its file is damaged: a line is not an event of play.");
  }

  append(event: PlayEvent): void {
    const line = `${this.#endsInsideLine ? "\n" : ""}${JSON.stringify(event)}\n`;
    try {
      this.#using(constants.O_WRONLY | constants.O_APPEND, (file) => appendFileSync(file, line));
    } catch (cause) {
      if (cause instanceof PlaythroughError) throw cause;
      this.#endsInsideLine = true;
      throw new Error(`Nothing was played: ${this.path} cannot be written (${(cause as Error).message}).`, {
        cause,
      });
    }
  }

  /** A line that a crash cut short is left out. No later event can depend on it, since none ever read it. */
  #readLines() {
    const bytes = this.#using("r", (file) => {
      const fresh = Buffer.allocUnsafe(Math.max(0, fstatSync(file).size - this.#bytesRead));
      return fresh.subarray(0, readSync(file, fresh, 0, fresh.length, this.#bytesRead));
    });
    if (bytes.length === 0) return [];
    const lines = new TextDecoder().decode(bytes).split("\n").map(parseLine);
    // The rest of an unfinished line may be on its way.
    this.#bytesRead += lines.at(-1) ? bytes.length : bytes.lastIndexOf("\n") + 1;
    this.#endsInsideLine = bytes.at(-1) !== 0x0a;
    return lines.filter(Boolean);
  }

  #using<Result>(flags: string | number, work: (file: number) => Result): Result {
    let file: number;
    try {
      file = openSync(this.path, flags);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "ENOENT") throw error;
      throw new PlaythroughError("not_found", "This game has been deleted.");
    }
    try {
      return work(file);
    } finally {
      closeSync(file);
    }
  }
}
