import type { Action } from "../actions/action.js";

/** A room, or a question that the game asks. */
export class Place {
  readonly actions = new Map<string, Action>();
  readonly exits: Action[] = [];
  /** The reasons to come here: actions that take a thing from its first place, earn points or have been needed. */
  readonly notable = new Set<Action>();
  /** By feature: how often the valid actions were sought here while it held. */
  readonly expansions: number[] = [];
  /** How often a rollout began here. */
  chosen = 0;

  constructor(
    /** 0 for a question, and where the room is not known. */
    readonly room: number,
    readonly isQuestion: boolean,
  ) {}
}
