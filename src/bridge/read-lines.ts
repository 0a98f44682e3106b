import { readSync } from "node:fs";

/** The lines of ASCII on a descriptor. Blocking reads spare each call a trip through the event loop. */
export function* readLines(descriptor: number): Generator<string> {
  const buffer = Buffer.allocUnsafe(1 << 16);
  let line = "";
  for (let size = readSync(descriptor, buffer); size > 0; size = readSync(descriptor, buffer)) {
    const text = buffer.toString("latin1", 0, size);
    let start = 0;
    for (let end = text.indexOf("\n"); end >= 0; end = text.indexOf("\n", start)) {
      yield line + text.slice(start, end);
      line = "";
      start = end + 1;
    }
    line += text.slice(start);
  }
}
