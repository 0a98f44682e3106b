import { Refusal } from "../errors.js";
import type { CampaignState } from "../state.js";
import { Dice } from "./dice.js";

const copy = ({ lore, ...rest }: CampaignState): CampaignState => ({ ...structuredClone(rest), lore });

/** The next state while a turn is being worked out, with what happened on the way. */
export class Draft {
  state: CampaignState;
  readonly dice: Dice;
  readonly events: string[] = [];
  readonly warnings: string[] = [];
  /** What is worth recalling many turns later. */
  readonly facts: string[] = [];
  /** This turn's latest check or save. */
  lastTest?: { name: string; success: boolean };

  constructor(readonly before: CampaignState) {
    this.state = { ...copy(before), turn: before.turn + 1 };
    this.dice = new Dice(before.seed, this.state.turn);
  }

  get hero() {
    return this.state.hero;
  }

  tell(event: string) {
    this.events.push(event);
  }

  /** Applies a change whole, or, if a rule refuses it, not at all. */
  attempt(name: string, apply: () => void) {
    const saved = copy(this.state);
    const logs = [this.events, this.facts, this.warnings, this.dice.rolls].map(
      (log) => [log, log.length] as const,
    );
    try {
      apply();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.state = saved;
      for (const [log, length] of logs) log.length = length;
      this.warnings.push(`Refused ${name}: ${error.message}.`);
    }
  }
}
