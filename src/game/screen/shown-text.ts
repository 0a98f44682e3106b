import type { Screen } from "../../zmachine/index.js";
import type { Game } from "../game.js";
import { CURSOR, SELECTED, screenText } from "./screen-text.js";

const NAMES_KEYS = /\b(?:arrows?|cursor keys?|esc(?:ape)?\b.{0,2}(?:key|to)|function keys?)\b|[↑↓]/i;

const wordsOf = (text: string) => text.replace(/[^\p{L}\d]/gu, "");

/** How to answer a menu or a form, for a player who can only send text. */
function hintOf({ awaits }: Screen, drawn: string): string {
  if (awaits === "field") {
    const where = drawn.includes(CURSOR) ? ` at the ${CURSOR}` : "";
    return `[Type the answer for the field${where}. Follow an answer of one character with <return>, as in A<return>.]`;
  }
  const mark = drawn.includes(SELECTED) ? `${SELECTED} marks the selection. ` : "";
  return `[${mark}Send one key: a character, <up>, <down>, <left>, <right>, <return>, <space> or <escape>.]`;
}

/** All that a player without a screen needs after a step. In ordinary play that is the turn's text. */
export function shownText(game: Game, { hint = true } = {}): string {
  const { machine, turn } = game;
  const awaitsKey = machine.prompt === "key" && !turn.done;
  if (!awaitsKey && !machine.showsRows) return turn.text;
  const { screen } = game;
  const rows = screenText(screen);
  // A story prints a plain copy of its quotation boxes.
  const printed = wordsOf(turn.text);
  const isCopied = /\p{L}/u.test(rows) && rows.split("\n").every((line) => printed.includes(wordsOf(line)));
  const drawn = isCopied ? "" : rows;
  if (!awaitsKey) return [turn.text, drawn].filter(Boolean).join("\n\n");
  const isPause = screen.awaits === "key" && drawn === "" && turn.text !== "" && !NAMES_KEYS.test(turn.text);
  if (isPause) return turn.text;
  const above = drawn || (turn.text ? "" : screen.statusLine.join("  "));
  return [above, turn.text, hint && hintOf(screen, drawn)].filter(Boolean).join("\n\n");
}
