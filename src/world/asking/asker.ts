import { type Game, type Snapshot, screenText } from "../../game/index.js";
import { withoutGuess } from "../dialects/stock-wording.js";
import type { CellMap } from "../state/cell-map.js";
import { cellAddress, type Fact, factCell, factValue } from "../state/fact.js";
import { PROBE_BUDGET, tryStep } from "../state/try-step.js";
import { wordsOf } from "../vocabulary/spell-words.js";

/** Two words that no parser knows, even by their first three letters. */
export const [NO_VERB, NO_NOUN] = ["qzqzq", "zqzqz"];

/** What a command costs beyond the story's own work, in the same units. */
const OVERHEAD = 10_000;
const LONGEST_SHAPE = 120;

/** The opening of a reply without the command's words, so that one message about two things has one shape. */
export function shapeOf(command: string, reply: string) {
  const typed = wordsOf(command);
  const isTyped = (word: string) =>
    typed.some(
      (own) =>
        own === word ||
        (Math.min(own.length, word.length) > 2 && (own.startsWith(word) || word.startsWith(own))),
    );
  const [line] = withoutGuess(reply).trim().split("\n", 1);
  return wordsOf(line.slice(0, LONGEST_SHAPE))
    .filter((word) => !isTyped(word))
    .join(" ");
}

/** Counts the work of commands, so that a search ends at the same point on any machine. */
export class Allowance {
  constructor(private left: number) {}

  /** The game has just played a command. One that faults may have run to the end of its budget. */
  charge({ machine }: Game, hasFaulted: boolean) {
    this.left -= (hasFaulted ? PROBE_BUDGET : machine.work) + OVERHEAD;
  }

  get isSpent() {
    return this.left <= 0;
  }
}

/** Asks what commands would say in one state. The game is left after the latest that it had to play. */
export class Asker {
  readonly start: Snapshot;
  private described: string | undefined;
  private readonly replies = new Map<string, string>();

  constructor(
    readonly game: Game,
    readonly allowance: Allowance,
  ) {
    this.start = game.snapshot();
  }

  /** Empty if the story faults. */
  play(command: string) {
    this.game.restore(this.start);
    return this.step(command);
  }

  reply(command: string) {
    let reply = this.replies.get(command);
    if (reply === undefined) {
      reply = this.play(command);
      this.replies.set(command, reply);
    }
    return reply;
  }

  shape(command: string) {
    return shapeOf(command, this.reply(command));
  }

  /** The room's description, which a story may keep in the upper window. */
  get room() {
    if (this.described === undefined) {
      const reply = this.play("look");
      this.described = `${screenText(this.game.screen)}\n${reply}`;
    }
    return this.described;
  }

  get inventory() {
    return this.reply(this.shape("inventory") === this.shape(NO_VERB) ? "i" : "inventory");
  }

  /** What the player can see of the world. Where there is no looking, the exits stand for the room. */
  get view() {
    const isBlind = shapeOf("look", this.room) === this.shape(NO_VERB);
    return [this.room, this.inventory, ...(isBlind ? [..."nsew"].map((way) => this.reply(way)) : [])].join(
      "\n",
    );
  }

  /** Whether the parser tells a word from nonsense, as a verb or as a noun. */
  knows(word: string) {
    return [(it: string) => it, (it: string) => `take ${it}`].some(
      (say) => this.shape(say(word)) !== shapeOf(say(`${NO_NOUN} ${word}`), this.reply(say(NO_NOUN))),
    );
  }

  /** This state with `facts` written into it. All else stays as it is, dice and clocks too, so a new reply is theirs. */
  altered(facts: Fact[], cells: CellMap) {
    const { game } = this;
    game.restore(this.start);
    for (const fact of facts) {
      const address = cellAddress(factCell(fact));
      if (cells.describe(factCell(fact))?.kind !== "memory") game.machine.setWord(address, factValue(fact));
      else game.machine.setWord(address - 1, (game.machine.word(address - 1) & 0xff00) | factValue(fact));
    }
    return new Asker(game, this.allowance);
  }

  private step(command: string) {
    const turn = tryStep(this.game, command);
    this.allowance.charge(this.game, turn === null);
    return turn?.text ?? "";
  }
}
