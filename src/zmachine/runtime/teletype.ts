import { TELETYPE, TELETYPE_END, TELETYPE_FLUSHED, TELETYPE_MAIN_END } from "../core/layout.js";
import { statusOfGlobals } from "../screen/status-line.js";
import type { Prompt } from "../state/machine-state.js";
import type { Core } from "./core.js";

/** One turn on a terminal with no cursor: both windows in the order of printing. The three parts follow each other. */
export interface Printout {
  /** Up to the end of the main window's text. */
  text: string;
  /** What the upper window was sent after that. */
  trailer: string;
  /** What shows only once the prompt is answered: a last ">", version 3's status line, and the Return. */
  held: string;
}

/** The turn that has just ended, which the core took down. */
export function printoutOf(core: Core, prompt: Prompt): Printout {
  const text = core.text(TELETYPE, core.get(TELETYPE_END));
  const lastWord = Math.max(
    core.get(TELETYPE_FLUSHED) / 2,
    text.lastIndexOf(" "),
    text.lastIndexOf("\n") + 1,
  );
  const shown = prompt !== "quit" && /^ ?>*$/.test(text.slice(lastWord)) ? lastWord : text.length;
  const mainEnd = Math.min(core.get(TELETYPE_MAIN_END) / 2, shown);
  const held = text.slice(shown) + (prompt === "line" ? `${statusLine(core)}\n` : "");
  return { text: text.slice(0, mainEnd), trailer: text.slice(mainEnd, shown), held };
}

/** The status line of versions 1 to 3, with Jericho's gaps. */
export function statusLine(core: Core): string {
  if (core.story.version > 3) return "";
  const { place, counters } = statusOfGlobals(core);
  const gaps = counters.length === 1 ? [108, 20] : [98, 16, 14];
  return [` ${place}`, ...counters].map((part, index) => part + " ".repeat(gaps[index])).join("");
}
