import { printable } from "../../text/printable.js";

const REDRAW_MS = process.stderr.isTTY ? 80 : 5000;

/** Progress on standard error: one line that is redrawn on a terminal, and a line now and then in a log. */
export class StatusLine {
  #drawnAt = process.stderr.isTTY ? -REDRAW_MS : performance.now() - REDRAW_MS + 1000;
  #showing = false;

  update(text: string) {
    if (performance.now() - this.#drawnAt < REDRAW_MS) return;
    this.#drawnAt = performance.now();
    const { isTTY, columns } = process.stderr;
    process.stderr.write(
      isTTY ? `\r${printable(text).slice(0, (columns || 80) - 1)}\x1b[K` : `${printable(text)}\n`,
    );
    this.#showing = isTTY;
  }

  clear() {
    if (this.#showing) process.stderr.write("\r\x1b[K");
    this.#showing = false;
  }

  /** A line that stays. */
  note(text: string) {
    this.clear();
    console.error(printable(text));
  }
}
