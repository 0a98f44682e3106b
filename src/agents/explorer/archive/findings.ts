import type { Game } from "../../../game/index.js";
import type { EmulatorHaltedError } from "../../../zmachine/index.js";
import type { FoundEnding, Halt } from "../exploration.js";
import { commandsOf, type State } from "./state.js";

/** Of endings, and of halts. */
const MOST_KEPT = 100;
const MOST_TEXTS = 5000;
const LONGEST_ENDING = 160;
const NOTICE = /\[[^\]]*\]/g;
const BANNER = /\*{2,}\s*([^*\n]+?)\s*\*{2,}/;

/** What the search has met: its best state, the endings and the faults. */
export class SearchFindings {
  readonly #endings = new Map<string, State>();
  readonly #halts = new Map<string, Halt>();

  /** The first state to show each room and each piece of new prose, in the order found. */
  readonly texts: State[] = [];
  /** States that an adviser has called progress. */
  readonly favoured: State[] = [];

  constructor(public best: State) {}

  get endingStates(): State[] {
    return [...this.#endings.values()];
  }

  noteText(state: State): void {
    if (this.texts.length < MOST_TEXTS) this.texts.push(state);
  }

  get endings(): FoundEnding[] {
    return [...this.#endings].map(([text, { snapshot, path }]) => {
      const { won, score } = snapshot.turn;
      return { text, won, score, commands: commandsOf(path) };
    });
  }

  get halts(): Halt[] {
    return [...this.#halts.values()];
  }

  note(state: State): void {
    if (isBetter(state, this.best)) this.best = state;
    const { done, text } = state.snapshot.turn;
    if (!done) return;
    const gist = gistOfEnding(text);
    const known = this.#endings.get(gist);
    if (known ? state.length < known.length : this.#endings.size < MOST_KEPT) this.#endings.set(gist, state);
  }

  /** `game` is where the command was given. */
  noteHalt(game: Game, { command, reason }: EmulatorHaltedError): void {
    if (command !== null) this.addHalt({ command, reason, room: game.location?.name ?? null });
  }

  addHalt(halt: Halt): void {
    if (!this.#halts.has(halt.command) && this.#halts.size < MOST_KEPT) this.#halts.set(halt.command, halt);
  }
}

function isBetter(state: State, than: State) {
  const wins = ({ snapshot }: State) => Number(snapshot.turn.won);
  return (state.score - than.score || wins(state) - wins(than) || than.length - state.length) > 0;
}

/** The banner, after the last sentence that leads up to it. */
function gistOfEnding(text: string) {
  const banner = BANNER.exec(text);
  const before = banner ? text.slice(0, banner.index) : text.split("\n\n", 1)[0];
  const story = before.replace(NOTICE, "").replace(/\s+/g, " ").trim();
  const end = story.length > LONGEST_ENDING ? story.slice(-LONGEST_ENDING).replace(/^\S* /, "…") : story;
  const cause = end.split(/(?<=[.!?]) (?=.{25})/).at(-1);
  return `${cause}${banner ? ` [${banner[1]}]` : ""}`.trim();
}
