import { appendFileSync, closeSync, openSync, readFileSync, truncateSync, writeSync } from "node:fs";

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

/** A last line that a crash cut short is left out. Blank lines stay, so that line numbers are right. */
export function splitLines(text: string): string[] {
  const lines = text.split(/\r\n?|\n/);
  return isJson(lines.at(-1) ?? "") ? lines : lines.slice(0, -1);
}

/** Leaves out a last line that a crash cut short, which may end inside a character. */
export function withoutTornLine(bytes: Buffer): Buffer {
  const end = Math.max(bytes.lastIndexOf("\n"), bytes.lastIndexOf("\r")) + 1;
  return isJson(new TextDecoder().decode(bytes.subarray(end))) ? bytes : bytes.subarray(0, end);
}

const BYTES_AT_ONCE = 2 ** 24;

/** A file can be longer than the longest string, so it is decoded in pieces. */
function linesOf(bytes: Buffer): string[] {
  const pieces: string[][] = [];
  for (let start = 0, end = 0; start < bytes.length; start = end) {
    end = bytes.indexOf("\n", start + BYTES_AT_ONCE) + 1 || bytes.length;
    pieces.push(splitLines(new TextDecoder().decode(bytes.subarray(start, end))));
  }
  return pieces.flat();
}

export const readLines = (path: string) => linesOf(readFileSync(path));

/** Each line reaches the system before `append` returns, and a failed write leaves no part of one behind. */
export function openJournal(path: string): Journal & { append(line: string): void; close(): void } {
  const file = openSync(path, "a+");
  const stored = readFileSync(file);
  let size = withoutTornLine(stored).length;
  // Windows cannot truncate through a descriptor that appends.
  const cutBack = () => truncateSync(path, size);
  if (size < stored.length) cutBack();
  else if (size > 0 && stored.at(-1) !== 0x0a) size += writeSync(file, "\n");
  return {
    lines: linesOf(stored),
    append(line) {
      const bytes = Buffer.from(`${line}\n`);
      try {
        appendFileSync(file, bytes);
      } catch (cause) {
        cutBack();
        throw new Error(`${path} cannot be written (${(cause as Error).message}).`, { cause });
      }
      size += bytes.length;
    },
    close: () => closeSync(file),
  };
}
