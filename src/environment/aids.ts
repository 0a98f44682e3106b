import type { Game } from "../game/index.js";
import type { SensedExit, Sighting } from "../world/senses/index.js";

export interface SeenRoom {
  readonly id: number;
  readonly name: string;
}

/** Questions about a state. Each leaves the state untouched, and an environment may offer any of them. */
export interface Aids<State> {
  validActions?(state: State): Promise<readonly string[]>;
  /** The reply to a command, at no cost. `null` at a yes/no, menu or key prompt, and after the end. */
  peek?(state: State, command: string): Promise<string | null>;
  /** The parts of the status line, such as the room, the score and the time. */
  statusLine?(state: State): Promise<readonly string[]>;
  room?(state: State): Promise<SeenRoom | null>;
  /** Whether the game waits at a yes/no, menu or key prompt, and not for a command. */
  asking?(state: State): Promise<boolean>;
  /** Whether it waits for a single key. */
  awaitsKey?(state: State): Promise<boolean>;
  /** What examining says of each thing in reach that `text` names, at no cost. */
  examine?(state: State, text: string): Promise<readonly Sighting[]>;
  /** Where each direction leads, or why it does not, at no cost. */
  exits?(state: State): Promise<readonly SensedExit[]>;
  /** Those of `words` that the game's dictionary lacks. */
  unknownWords?(state: State, words: readonly string[]): Promise<readonly string[]>;
  /** A game of the caller's own at this state, to search with. */
  game?(state: State): Promise<Game>;
}

/** Every advantage that results record, with the questions that it lets an agent ask. It needs the first. */
export const AIDS = {
  validActions: ["validActions"],
  freeLooks: ["peek", "asking", "awaitsKey", "statusLine"],
  examine: ["examine"],
  exits: ["exits"],
  map: ["room", "asking", "awaitsKey"],
  places: ["room", "asking"],
  goTo: ["room", "asking", "awaitsKey"],
  dictionary: ["unknownWords"],
  snapshots: ["game"],
  undo: [],
  notes: [],
} as const satisfies Record<string, readonly (keyof Aids<unknown>)[]>;

export type AidName = keyof typeof AIDS;

/** An agent that names one of these plays without it in an environment that lacks it. */
export const OPTIONAL_AIDS: readonly AidName[] = ["examine", "exits"];
