import type { Fact } from "../../world/index.js";

export type ActionKind = "exit" | "take" | "stow" | "deed";

/** A command that was valid in a place, kept for other states there. */
export interface Action {
  readonly command: string;
  kind: ActionKind;
  /** The things that it names and that were carried when it worked. */
  needs: number[];
  /** The things that it brought into the player's hands. */
  takes: number[];
  effects: Fact[];
  /** Where it last led. */
  to: Place | null;
  /** The award that it has earned. */
  award: number | null;
  tries: number;
  failures: number;
  /** How often the way to a discovery could not do without it, and how often it could. */
  needed: number;
  needless: number;
  /** Shared by the same command in every place. */
  readonly use: { count: number };
}

/** A room, or a question that the game asks. */
export class Place {
  readonly actions = new Map<string, Action>();
  /** Those that take a thing, have earned points or have been needed: the reasons to come here. */
  readonly notable = new Set<Action>();
  readonly exits: Action[] = [];
  /** By trait: how often the valid actions were sought here while it held. */
  readonly surveys: number[] = [];
  chosen = 0;

  constructor(
    readonly id: number,
    /** 0 for a question, and where the room is not known. */
    readonly room: number,
    readonly isQuestion: boolean,
  ) {}
}
