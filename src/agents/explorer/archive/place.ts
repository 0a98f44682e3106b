import type { Action } from "../actions/action.js";
import type { Odds } from "../actions/odds.js";
import type { Path } from "./state.js";

/** One place that an exit has led to. The way out of a lift has several. */
export interface Link {
  readonly exit: Action;
  readonly to: Place;
  /** The shortest path that ends with it, which shows how to open the door or work the lift. */
  witness: Path;
  /** Whether it can be crossed with that help. */
  readonly crosses: Odds;
}

/** A room, or a question that the game asks. */
export class Place {
  readonly actions = new Map<string, Action>();
  readonly links: Link[] = [];
  /** The reasons to come here: actions that take a thing from its first place, earn points or have been needed. */
  readonly notable = new Set<Action>();
  /** Directions that have never led anywhere, each with the game's refusal. */
  readonly refusals = new Map<string, string>();
  hasRefusals = false;
  /** The shortest path that has come here. */
  witness: Path | null = null;

  constructor(
    /** 0 for a question, and where the room is not known. */
    readonly room: number,
    /** The question's number, or null at the main prompt. */
    readonly question: number | null,
  ) {}

  get isQuestion(): boolean {
    return this.question !== null;
  }
}
