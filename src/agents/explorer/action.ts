import type { Fact } from "../../world/index.js";
import { Odds } from "./odds.js";
import type { Place } from "./place.js";
import type { Standing } from "./position.js";

/** An exit leads to another place; a stow only puts something down; a deed is anything else. */
export type ActionKind = "exit" | "take" | "stow" | "deed";

/** What a command did when it was last found valid. */
export interface Lesson {
  readonly kind: ActionKind;
  /** The carried things that it names. */
  readonly needs: number[];
  /** The things that it brought into the player's hands. */
  readonly takes: number[];
  readonly effects: Fact[];
}

/** A command that was valid in a place, kept for other states there. */
export class Action {
  /** Where it last led. */
  to: Place | null = null;
  /** The award that it last earned. */
  award: number | null = null;
  /** Above zero if the ways to discoveries have tended to need it. */
  merit = 0;
  /** How many more surveys have seen it move the player than not. */
  travels = 0;
  /** How many errands in a row have failed to earn its award. */
  letdowns = 0;
  readonly works = new Odds();
  readonly pays = new Odds();

  constructor(
    readonly command: string,
    public lesson: Lesson,
    /** Shared by the same command in every place. */
    readonly use: { count: number },
  ) {}

  /** Whether the player has what it names, and lacks what it takes. */
  fits({ carried }: Standing): boolean {
    const { kind, needs, takes } = this.lesson;
    for (const thing of needs) if (!carried.includes(thing)) return false;
    return kind !== "take" || takes.some((thing) => !carried.includes(thing));
  }

  isDone({ facts }: Standing): boolean {
    const { effects } = this.lesson;
    return effects.length > 0 && effects.every((fact) => facts.includes(fact));
  }

  isUnclaimed({ position }: Standing): boolean {
    return this.award !== null && !position.awards.earned.includes(this.award);
  }

  isHelpful(standing: Standing): boolean {
    return this.merit > 0 && this.lesson.kind === "deed" && !this.isDone(standing);
  }
}
