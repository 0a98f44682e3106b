import { appendFileSync, closeSync, ftruncateSync, openSync, readFileSync, writeSync } from "node:fs";

/** Lines that are only ever added to: in a file, or in Redis. */
export interface Journal {
  /** The lines that were there when it was opened. */
  readonly lines: readonly string[];
  append(line: string): void | Promise<void>;
  /** For a journal that gathers lines which come in quick succession: sends them now. */
  flush?(): Promise<void>;
}

function isJson(text: string) {
  try {
    return JSON.parse(text) !== undefined;
  } catch {
    return false;
  }
}

export const readText = (path: string) => new TextDecoder().decode(readFileSync(path));

/** A last line that a crash cut short is left out. Blank lines stay, so that line numbers are right. */
export function splitLines(text: string): string[] {
  const lines = text.split(/\r\n?|\n/);
  return isJson(lines.at(-1) ?? "") ? lines : lines.slice(0, -1);
}

/** Each line reaches the system before `append` returns, and a failed write leaves no part of one behind. */
export function openJournal(path: string): Journal & { append(line: string): void; close(): void } {
  const file = openSync(path, "a+");
  const stored = readFileSync(file);
  let size = stored.lastIndexOf("\n") + 1;
  if (isJson(stored.toString("utf8", size))) size = stored.length + writeSync(file, "\n");
  else if (size < stored.length) ftruncateSync(file, size);
  return {
    lines: splitLines(new TextDecoder().decode(stored)),
    append(line) {
      const bytes = Buffer.from(`${line}\n`);
      try {
        appendFileSync(file, bytes);
      } catch (cause) {
        ftruncateSync(file, size);
        throw new Error(`${path} cannot be written (${(cause as Error).message}).`, { cause });
      }
      size += bytes.length;
    },
    close: () => closeSync(file),
  };
}
