export interface Room {
  readonly id: number;
  readonly name: string;
}

/** Questions about a state. Each leaves the state untouched, and an environment may offer any of them. */
export interface Aids<State> {
  validActions?(state: State): Promise<readonly string[]>;
  /** The reply to a command, at no cost. `null` at a yes/no, menu or key prompt, and after the end. */
  peek?(state: State, command: string): Promise<string | null>;
  room?(state: State): Promise<Room | null>;
  /** Those of `words` that the game's dictionary lacks. */
  unknownWords?(state: State, words: readonly string[]): Promise<readonly string[]>;
}

/** Every advantage that results record, with the question that it lets an agent ask. */
export const AIDS = {
  validActions: "validActions",
  freeLooks: "peek",
  map: "room",
  goTo: "room",
  dictionary: "unknownWords",
  snapshots: null,
  undo: null,
  notes: null,
} as const satisfies Record<string, keyof Aids<unknown> | null>;

export type AidName = keyof typeof AIDS;
