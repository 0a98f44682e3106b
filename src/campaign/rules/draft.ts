import { RuleRefusal } from "../errors.js";
import type { CampaignState, Npc } from "../state.js";
import { Dice } from "./dice.js";

const copy = ({ lore, ...rest }: CampaignState): CampaignState => ({ ...structuredClone(rest), lore });

export interface DraftResult {
  /** What a later change may call it: "check", "stealth". */
  names: string[];
  /** Unset if it was refused, or never came to pass. */
  success?: boolean;
  /** Nothing was at stake, so only a change that names it waits on it. */
  certain?: boolean;
}

/** The next state while a turn is being worked out, with what happened on the way. */
export class Draft {
  state: CampaignState;
  readonly dice: Dice;
  readonly events: string[] = [];
  readonly warnings: string[] = [];
  /** What is worth recalling many turns later. */
  readonly facts: string[] = [];
  /** How this turn's rolls and spells came out, in order, for the changes that wait on them. */
  readonly results: DraftResult[] = [];
  fightEnded = false;
  /** The foes of a fight that this turn has won. */
  wonAgainst?: Npc[];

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

  /** Applies a change whole, or, if a rule refuses it, not at all, and says which. */
  attempt(name: string, apply: () => void) {
    const saved = copy(this.state);
    const logs = [this.events, this.facts, this.warnings, this.dice.rolls, this.results].map(
      (log) => [log, log.length] as const,
    );
    try {
      apply();
      return true;
    } catch (error) {
      if (!(error instanceof RuleRefusal)) throw error;
      this.state = saved;
      for (const [log, length] of logs) log.length = length;
      this.warnings.push(`Refused ${name}: ${error.message}.`);
      return false;
    }
  }
}
