import { Machine, type MachineState } from "../../zmachine/index.js";
import { askAside, askedOnce } from "../ask/ask-aside.js";
import { AskedScore } from "../ask/asked-score.js";
import { closingScore, reportsFullScore } from "../ask/numbers-in.js";
import { askMaxScore } from "../ask/questions.js";
import type { Override } from "../catalog/overrides.js";
import { deferredTurn } from "../deferred-turn.js";
import type { Facts } from "../detect/facts.js";
import { signed } from "../detect/find-counters.js";
import { DIED, WON } from "../detect/find-ending-flag.js";
import { siteOf } from "../prompt-site.js";
import type { Turn } from "../turn.js";
import {
  announcesEnd,
  asksFinalQuestion,
  offersResurrection,
  statesFate,
  suggestsVictory,
  verdictOf,
} from "./ending.js";

/** A story that quits with fewer words than this was told to by the player. */
const LONGEST_FAREWELL = 80;
/** A question at the end of a longer text. The parser's own questions take one line. */
const CLOSING_QUESTION = /\n.*(\?|y\/n)\W*(\(.*\)\W*)?$/i;
const LONGEST_QUESTION = 200;

const maxScoreAt = askedOnce(askMaxScore);

/** Reads the score, the end of the game and victory off a machine. */
export class Referee {
  readonly #asked: AskedScore;
  #isAsked?: boolean;

  constructor(
    readonly facts: Facts,
    readonly override: Override,
    private readonly listedMaxScore: number | null,
  ) {
    this.#asked = new AskedScore(facts);
  }

  maxScore(machine: Machine): number | null {
    if (this.listedMaxScore !== null) return this.listedMaxScore;
    const known = this.facts.maxScore;
    // A story may raise its maximum as a secret point is won. Dialog works it out anew each time.
    const mayDiffer =
      known === null
        ? this.facts.withholdsScore
        : this.facts.family === "dialog" || (this.#readScore(machine, true, false) ?? 0) >= known;
    return (mayDiffer && machine.prompt === "line" ? maxScoreAt(machine.state) : null) ?? known;
  }

  isAtParser(machine: Machine): boolean {
    return this.facts.isAtParser(machine);
  }

  /** The score now. `turn` is the latest one. */
  score(machine: Machine, turn: Turn): number | null {
    if (!this.#asksScore) return this.#readScore(machine, turn.done, turn.won);
    return turn.done ? turn.score : this.#asked.read(machine, this.isAtParser(machine) ? null : turn.score);
  }

  /** A game that keeps no score, but that the catalog gives a maximum, earns it by winning. */
  get #scoresByWinning(): boolean {
    return this.listedMaxScore === 1 && this.facts.maxScore === null;
  }

  get #asksScore(): boolean {
    this.#isAsked ??= !this.#scoresByWinning && this.facts.asksScore;
    return this.#isAsked;
  }

  #readScore(machine: Machine, done: boolean, won: boolean): number | null {
    if (this.#scoresByWinning) return Number(won);
    // At a pause in the middle of a turn, Inform has not credited that turn's points yet.
    const isMidTurn = this.facts.isInform && !done && !this.isAtParser(machine);
    const address = (isMidTurn && this.facts.creditedScoreAddress) || this.facts.scoreAddress;
    if (address === null) return null;
    const score = signed(machine.word(address) - this.facts.zero);
    return this.override.negatedScore ? 0 - score : score;
  }

  moves(machine: Machine): number | null {
    const address = this.override.movesAreMinutes ? this.facts.clockAddress : this.facts.movesAddress;
    return address === null ? null : machine.word(address) - this.facts.zero;
  }

  /** The turn that a reset leads to. A story's first text does not wait for the probes that find its score. */
  opening(machine: Machine, text: string): Turn {
    const done = machine.prompt === "quit";
    const count = (at: Machine) => ({
      score: this.#asksScore ? this.#asked.read(at, null) : this.#readScore(at, true, false),
      moves: this.moves(at),
    });
    if (this.facts.isProbed) return { text, reward: 0, ...count(machine), done, won: false };
    const atStart = new Machine(machine.story);
    atStart.restore(machine.snapshot());
    return deferredTurn({ text, reward: 0, done, won: false }, () => count(atStart));
  }

  /** Whether the next turn can be judged without its text, if it comes back to this prompt with no banner. */
  judgesUnread(machine: Machine): boolean {
    return this.facts.parserSite === machine.promptSite && !this.#asksScore;
  }

  /** The turn that has just led to `text`. */
  judge(machine: Machine, text: string, before: Turn): Turn {
    const isPlayingOn = this.facts.parserSite !== null && this.isAtParser(machine);
    const done = isPlayingOn
      ? announcesEnd(text, true) && !this.override.deathsArePuzzles
      : this.#hasEnded(machine, text);
    const won = done && this.#isWon(machine, text);
    if (this.#asksScore)
      return this.#asked.turn(machine, { text, moves: this.moves(machine), done, won }, before);
    const score = this.#readScore(machine, done, won);
    const reward = score === null || before.score === null ? 0 : score - before.score;
    return { text, reward, score, moves: this.moves(machine), done, won };
  }

  /** A stored turn with the score that is reported today, which an earlier release may have read elsewhere. */
  recount(state: MachineState, turn: Turn): Turn {
    if (!this.#asksScore) return turn;
    const score = Machine.aside(state, (machine) =>
      this.isAtParser(machine) ? this.#asked.read(machine, null) : turn.score,
    );
    return score === turn.score ? turn : { ...turn, score, reward: 0 };
  }

  /** Whether play goes on from an ending, by a resurrection that has happened, is offered or is a pause away. */
  playsOn(machine: Machine, text: string): boolean {
    if (machine.prompt === "quit") return false;
    if (machine.prompt === "line" && !asksFinalQuestion(text, "line") && this.isAtParser(machine))
      return true;
    if (offersResurrection(text)) return true;
    if (machine.prompt === "line" || asksFinalQuestion(text, "key")) return false;
    return askAside(machine.state, (prober) => {
      const rest = prober.askThrough("") ?? "";
      return prober.machine.prompt === "line" && this.playsOn(prober.machine, rest);
    });
  }

  #hasEnded(machine: Machine, text: string): boolean {
    const { prompt } = machine;
    if (prompt === "quit" || asksFinalQuestion(text, prompt) || announcesEnd(text, false)) return true;
    // A last pause, before the window closes.
    if (prompt === "key" && this.#farewell(machine, "") === "") return true;
    // A question in the author's own words, where "no" closes the window. One before play is a warning.
    if (!CLOSING_QUESTION.test(text.slice(-LONGEST_QUESTION))) return false;
    if (this.facts.parserSite === null || this.facts.openingSites.includes(siteOf(machine))) return false;
    // A story may end by running its own "quit" command, which asks whether the player is sure.
    if (statesFate(text) && this.#farewell(machine, "yes") !== null) return true;
    const farewell = this.#farewell(machine, "no");
    return farewell !== null && (farewell.length < LONGEST_FAREWELL || closingScore(farewell) !== null);
  }

  /** The story's last words, if an input would make it quit. */
  #farewell(machine: Machine, input: string): string | null {
    return askAside(machine.state, (prober) => {
      const reply = prober.ask(input);
      return prober.machine.prompt === "quit" ? reply : null;
    });
  }

  #isWon(machine: Machine, text: string): boolean {
    if (this.override.victoryText) return text.includes(this.override.victoryText);
    const verdict = verdictOf(text);
    if (verdict !== null) return verdict;
    if (machine.prompt === "quit" && text.length < LONGEST_FAREWELL) return false;
    const flag = this.facts.endingFlag;
    const ending = flag === null ? null : machine.global(flag);
    if (ending === DIED || ending === WON) return ending === WON;
    const completion = ending ? this.facts.completionFlag : null;
    if (suggestsVictory(text) || (completion !== null && machine.global(completion) === 1)) return true;
    if (this.facts.maxScore === null)
      return this.facts.withholdsScore && !this.#scoresByWinning && reportsFullScore(text);
    const score = this.#asksScore ? closingScore(text) : this.#readScore(machine, true, false);
    return reportsFullScore(text) || (score ?? 0) >= (this.listedMaxScore ?? this.facts.maxScore);
  }
}
