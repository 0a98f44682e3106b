import type { Fact } from "../../../world/index.js";
import type { Place } from "../archive/place.js";
import type { Observation, Path } from "../archive/state.js";
import { type Award, hasEarned } from "../paths/award.js";
import { Odds } from "./odds.js";

/** An exit leads to another place; a stow only puts something down; a deed is anything else. */
export type ActionKind = "exit" | "take" | "stow" | "deed";

/** What a command did when it was last found valid. */
export interface Effect {
  readonly kind: ActionKind;
  /** The carried things that it names. */
  readonly needs: number[];
  /** The things that it brought into the player's hands. */
  readonly takes: number[];
  readonly changes: Fact[];
}

/** A command that was valid in a place, kept for other states there. */
export class Action {
  /** Where it last led. */
  to: Place | null = null;
  /** The award that it last earned. */
  award: Award | null = null;
  /** The shortest path on which it has earned points, this action included. */
  witness: Path | null = null;
  /** Above zero if the ways to discoveries have tended to need it. */
  merit = 0;
  /** How many more expansions have seen it move the player than not. */
  travels = 0;
  /** How many errands in a row have failed to earn its award. */
  failures = 0;
  /** Whether it has been seen to fail only because of what the player carried. */
  needsFreeHands = false;
  /** How often it has been played over and over. */
  repetitions = 0;
  readonly works = new Odds();
  readonly pays = new Odds();

  constructor(
    readonly command: string,
    public effect: Effect,
    /** Shared by the same command in every place. */
    readonly use: { count: number },
  ) {}

  /** Whether the player has what it names, and lacks what it takes. */
  fits({ carried }: Observation): boolean {
    const { kind, needs, takes } = this.effect;
    for (const thing of needs) if (!carried.includes(thing)) return false;
    return kind !== "take" || takes.some((thing) => !carried.includes(thing));
  }

  isDone({ facts }: Observation): boolean {
    const { changes } = this.effect;
    return changes.length > 0 && changes.every((fact) => facts.includes(fact));
  }

  isUnclaimed({ state }: Observation): boolean {
    return this.award !== null && !hasEarned(state.awards, this.award);
  }

  isHelpful(observation: Observation): boolean {
    return this.merit > 0 && this.effect.kind === "deed" && !this.isDone(observation);
  }
}
