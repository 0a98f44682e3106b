import { plural } from "../../../text/plural.js";
import { clip, describeMove, type Move, newestThatFit } from "../../notebook/index.js";
import type { HistorySizes } from "../options.js";
import { type Entry, type PromptHistory, withAdditions } from "./history.js";

/** In characters, system part included. */
export const LONGEST_GRADED_PROMPT = 24_000;

/** What is left of the history when that part is off. */
export const SHORT_HISTORY: HistorySizes = {
  historyMoves: 3,
  recentMoves: 3,
  recentChars: 80,
  olderMoves: 0,
  olderChars: 0,
};

/** The latest moves, oldest first, with less of each result the older it is. */
export function describeHistory(moves: readonly Move[], sizes: HistorySizes, room: number): string {
  const { historyMoves, recentMoves, recentChars, olderMoves, olderChars } = sizes;
  const shown = moves.slice(Math.max(0, moves.length - historyMoves));
  const kept = (age: number) => (age <= recentMoves ? recentChars : age <= olderMoves ? olderChars : 0);
  return newestThatFit(shown, room, (move, age) => describeMove(move, kept(age))).join("\n");
}

const HEADING = "## Recent moves, oldest first\n";

/** The latest moves in brief, and whole what has happened since the model last chose. A walk is one move. */
export class GradedHistory implements PromptHistory {
  texts: string[] = [];
  latest = "";
  readonly compacted = 0;
  readonly #moves: Move[] = [];
  #unread: string[] = [];

  constructor(private readonly sizes: HistorySizes) {}

  add(entry: Entry): void {
    const { command, text, remarks, walk, isChosen } = entry;
    if (isChosen) this.#unread = [];
    if (walk && walk.steps > 1) {
      this.#moves.pop();
      this.#unread.pop();
    }
    if (walk)
      this.#moves.push({ command: walk.said, result: `${remarks[0] ?? ""} (${plural(walk.steps, "move")})` });
    else if (command !== null) this.#moves.push({ command, result: text });
    const title = command === null ? "Opening" : `Result of "${walk?.said ?? command}"`;
    this.latest = `## ${title}\n${withAdditions(text || "(no text)", entry)}`;
    this.#unread.push(this.latest);
  }

  fit(characters: number): void {
    const results =
      newestThatFit(this.#unread, characters, String).join("\n") || clip(this.latest, characters);
    const recent = describeHistory(this.#moves, this.sizes, characters - results.length - HEADING.length);
    this.texts = recent ? [HEADING + recent, results] : [results];
  }

  shows(line: string): boolean {
    return this.texts.at(-1)?.includes(line) ?? false;
  }
}
