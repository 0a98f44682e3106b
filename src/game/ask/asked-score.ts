import type { Machine, MachineState } from "../../zmachine/index.js";
import { deferredTurn } from "../deferred-turn.js";
import type { Facts } from "../detect/facts.js";
import type { Turn } from "../turn.js";
import { askedOnce } from "./ask-aside.js";
import { closingScore } from "./numbers-in.js";
import { askScore } from "./questions.js";

type Outcome = Omit<Turn, "score" | "reward">;

const scoreAt = askedOnce(askScore);
/** A turn leans on the state before it, and not on that turn, which would keep every earlier one alive. */
const unasked = new WeakMap<Turn, MachineState>();

const gain = (from: number | null, to: number | null) => (from === null || to === null ? 0 : to - from);

/** The score of a game that works it out only for a player who asks. */
export class AskedScore {
  constructor(private readonly facts: Facts) {}

  /** Away from the parser, the game is asked all the same; if it does not answer, the last score stands. */
  read(machine: Machine, last: number | null): number | null {
    if (this.facts.isAtParser(machine)) return scoreAt(machine.state);
    return (machine.prompt === "line" ? scoreAt(machine.state) : null) ?? last ?? this.facts.firstAskedScore;
  }

  /** In ordinary play the game is not asked until the turn's score or reward is read. */
  turn(machine: Machine, outcome: Outcome, before: Turn): Turn {
    const { text, moves, done, won } = outcome;
    if (done || !this.facts.isAtParser(machine)) {
      const closing = done && !this.facts.isAtParser(machine) ? closingScore(text) : null;
      const score = closing ?? this.read(machine, before.score);
      return { text, reward: gain(before.score, score), score, moves, done, won };
    }
    const { state } = machine;
    const earlier = unasked.get(before);
    const known = earlier ? null : before.score;
    const turn = deferredTurn({ text, reward: 0, done, won }, () => ({ score: scoreAt(state), moves }));
    const reward = () => gain(earlier ? scoreAt(earlier) : known, scoreAt(state));
    unasked.set(turn, state);
    return Object.defineProperty(turn, "reward", { get: reward });
  }
}
