// What is known of a game's layout: places, the actions in them, and paths through them. Each refers to the others.
import type { Fact } from "../../../world/index.js";
import type { ActionEffect } from "../actions/effect.js";
import { Odds } from "../actions/odds.js";
import { type Award, type Awards, hasEarned } from "../paths/award.js";

/** As much of a state as decides whether an action is worth playing. */
interface Situation {
  readonly facts: Fact[];
  readonly carried: number[];
  readonly state: { readonly awards: Awards };
}

/** The commands that lead to a state, last first. States share their common past. */
export interface Path {
  readonly command: string;
  readonly from: SearchPlace;
  readonly previous: Path | null;
  readonly length: number;
}

/** One place that an exit has led to. The way out of a lift has several. */
export interface PlaceLink {
  readonly exit: KnownAction;
  readonly to: SearchPlace;
  /** The shortest path that ends with it, which shows how to open the door or work the lift. */
  witness: Path;
  /** Whether it can be crossed with that help. */
  readonly crosses: Odds;
}

/** A room, a seat or vehicle in a room, or a question that the game asks. */
export class SearchPlace {
  readonly actions = new Map<string, KnownAction>();
  readonly links: PlaceLink[] = [];
  /** The reasons to come here: actions that take a thing from its first place, earn points or have been needed. */
  readonly notable = new Set<KnownAction>();
  /** Whether it has been seen without light. */
  isDark = false;
  /** Whether putting a thing away here has earned points. */
  isMarket = false;
  /** The shortest path that has come here. */
  witness: Path | null = null;

  constructor(
    /** 0 for a question, and where the room is not known. */
    readonly room: number,
    /** The question's number, or null at the main prompt. */
    readonly question: number | null,
    /** What the player is in or on, such as a boat; 0 for the room itself. */
    readonly seat: number,
  ) {}

  get isQuestion(): boolean {
    return this.question !== null;
  }
}

/** A command that was valid in a place, kept for other states there. */
export class KnownAction {
  /** Where it last led. */
  to: SearchPlace | null = null;
  /** The award that it last earned. */
  award: Award | null = null;
  /** The shortest path on which it has earned points, this action included. */
  witness: Path | null = null;
  /** Above zero if the ways to discoveries have tended to need it. */
  merit = 0;
  /** How many more expansions have seen it move the player than not. */
  travels = 0;
  /** How many errands in a row have failed to earn its award: those begun with its things in hand, and the rest. */
  readonly failures = { equipped: 0, other: 0 };
  /** How often a rebuild has set out to fit its award into the best path. */
  insertions = 0;
  /** Whether it has been seen to fail only because of what the player carried. */
  needsFreeHands = false;
  /** How often it has been played over and over. */
  repetitions = 0;
  readonly works = new Odds();
  readonly pays = new Odds();

  constructor(
    readonly command: string,
    public effect: ActionEffect,
    /** Shared by the same command in every place. */
    readonly use: { count: number },
  ) {}

  /** Whether the player has what it names, and lacks what it takes. */
  fits({ carried }: Situation): boolean {
    const { kind, needs, takes } = this.effect;
    for (const thing of needs) if (!carried.includes(thing)) return false;
    return kind !== "take" || takes.some((thing) => !carried.includes(thing));
  }

  isDone({ facts }: Situation): boolean {
    const { changes } = this.effect;
    return changes.length > 0 && changes.every((fact) => facts.includes(fact));
  }

  isUnclaimed({ state }: Pick<Situation, "state">): boolean {
    return this.award !== null && !hasEarned(state.awards, this.award);
  }

  isHelpful(situation: Situation): boolean {
    return this.merit > 0 && this.effect.kind === "deed" && !this.isDone(situation);
  }
}
