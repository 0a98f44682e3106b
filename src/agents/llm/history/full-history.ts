import { clip, newestThatFit } from "../../notebook/index.js";
import { descriptionLines, type Entry, type PromptHistory, withAdditions } from "./history.js";
import { compact, type Note, notesOn } from "./notes.js";

/** The shares of the room that a compaction leaves to the newest turns and to the notes. The rest is free to grow into. */
const RECENT_SHARE = 0.2;
const NOTES_SHARE = 0.45;
/** What a message costs beyond its text, in characters. */
const FRAME = 8;

interface Turn {
  readonly text: string;
  readonly notes: readonly Note[];
}

const linesOf = (text: string | null) => (text ?? "").split("\n").map((line) => line.trim());

/** All that the game has said. It only grows at its end, so that providers can cache it, until it must be compacted. */
export class FullHistory implements PromptHistory {
  texts: string[] = [];
  compacted = 0;
  #turns: Turn[] = [];
  #size = 0;
  readonly #oldNotes: Note[] = [];
  readonly #everSaid = new Set<string>();
  /** The lines of the turns that are still shown whole. */
  #shown = new Set<string>();
  #notesText = "";

  constructor(private readonly compactedHeading: string) {}

  get latest(): string {
    return this.texts.at(-1) ?? "";
  }

  add(entry: Entry): void {
    const { command, text, look, plan } = entry;
    const description = descriptionLines(look);
    const said = text
      .split("\n")
      .filter((line) => !(description.includes(line.trim()) && this.shows(line.trim())));
    // A game may describe a room only when asked, and a room may change. Neither must be lost on leaving it.
    const seen = description.filter((line) => !text.includes(line) && !this.shows(line));
    const body = [...said, ...seen.map((line) => `* Here: ${line}`)]
      .join("\n")
      .replace(/\n{2,}/g, "\n")
      .trim();
    const planned = plan ? `## Plan\n${plan}\n\n` : "";
    const shown = `${planned}${command === null ? "## The game so far" : `> ${command}`}\n${withAdditions(body, entry)}`;

    const lines = [...linesOf(text), ...seen].filter(Boolean);
    const news = lines.filter((line) => !this.#everSaid.has(line));
    for (const line of lines) {
      this.#everSaid.add(line);
      this.#shown.add(line);
    }
    if (plan) this.#shown.add(plan);
    this.#turns.push({ text: shown, notes: notesOn(entry, news) });
    this.texts.push(shown);
    this.#size += shown.length + FRAME;
  }

  fit(characters: number): void {
    if (this.#size <= characters) return;
    const recent = newestThatFit(this.#turns, characters * RECENT_SHARE, ({ text }) =>
      text.padEnd(text.length + FRAME),
    );
    const old = this.#turns.splice(0, this.#turns.length - Math.max(1, recent.length));
    this.compacted += old.length;
    this.#oldNotes.push(...old.flatMap(({ notes }) => notes));
    const kept = this.#turns.map(({ text }) => clip(text, characters - FRAME));
    const left = kept.reduce((room, text) => room - text.length - FRAME, characters);
    const heading = `## The game so far\n[${this.compactedHeading}]\n`;
    this.#notesText = compact(
      this.#oldNotes,
      Math.min(characters * NOTES_SHARE, left - heading.length - FRAME),
    );
    this.texts = this.#notesText ? [heading + this.#notesText, ...kept] : kept;
    this.#size = this.texts.reduce((size, text) => size + text.length + FRAME, 0);
    this.#shown = new Set(kept.flatMap(linesOf).map((line) => line.replace(/^\* Here: /, "")));
  }

  shows(line: string): boolean {
    return this.#shown.has(line) || this.#notesText.includes(line);
  }
}
