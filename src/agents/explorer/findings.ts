import type { Game } from "../../game/index.js";
import type { EmulatorHaltedError } from "../../zmachine/index.js";
import type { Ending, Halt } from "./exploration.js";
import { commandsOf, type Position } from "./position.js";

/** Of endings, and of halts. */
const MOST_KEPT = 100;
const LONGEST_ENDING = 160;
const NOTICE = /\[[^\]]*\]/g;
const BANNER = /\*{2,}\s*([^*\n]+?)\s*\*{2,}/;

/** What the search has met: its best position, the endings and the faults. */
export class Findings {
  readonly #endings = new Map<string, Position>();
  readonly #halts = new Map<string, Halt>();

  constructor(public best: Position) {}

  get endings(): Ending[] {
    return [...this.#endings].map(([text, { snapshot, trail }]) => {
      const { won, score } = snapshot.turn;
      return { text, won, score, commands: commandsOf(trail) };
    });
  }

  get halts(): Halt[] {
    return [...this.#halts.values()];
  }

  note(position: Position): void {
    if (isBetter(position, this.best)) this.best = position;
    const { done, text } = position.snapshot.turn;
    if (!done) return;
    const gist = gistOfEnding(text);
    const known = this.#endings.get(gist);
    if (known ? position.length < known.length : this.#endings.size < MOST_KEPT)
      this.#endings.set(gist, position);
  }

  /** `game` is where the command was given. */
  noteHalt(game: Game, { command, reason }: EmulatorHaltedError): void {
    if (command === null || this.#halts.has(command) || this.#halts.size >= MOST_KEPT) return;
    this.#halts.set(command, { command, reason, room: game.location?.name ?? null });
  }
}

function isBetter(position: Position, than: Position) {
  const wins = ({ snapshot }: Position) => Number(snapshot.turn.won);
  return (position.score - than.score || wins(position) - wins(than) || than.length - position.length) > 0;
}

/** The banner, after the last sentence that leads up to it. */
function gistOfEnding(text: string) {
  const banner = BANNER.exec(text);
  const before = banner ? text.slice(0, banner.index) : text.split("\n\n", 1)[0];
  const story = before.replace(NOTICE, "").replace(/\s+/g, " ").trim();
  const cause = story
    .slice(-LONGEST_ENDING)
    .split(/(?<=[.!?]) (?=.{25})/)
    .at(-1);
  return `${cause}${banner ? ` [${banner[1]}]` : ""}`.trim();
}
