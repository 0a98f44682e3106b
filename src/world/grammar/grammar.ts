/** A place in a command that the player fills in. */
export interface Slot {
  /** A "remote" slot has its own idea of scope (a spell, a far room); a "topic" takes any words. */
  kind: "object" | "creature" | "remote" | "topic" | "number";
  /** Whether the parser wants the object in the player's hands. */
  held?: boolean;
  /** Whether `all` may stand here. */
  many?: boolean;
  /** Whether a topic may be a number, as in Inform's "set dial to 7". */
  takesNumber?: boolean;
  /** Infocom's flags for where the parser looks for the object, and whether it takes it first. */
  search?: number;
  /** The attribute that the parser looks for in the object. */
  attribute?: number;
  /** The byte address of the routine that parses or filters the slot. */
  routine?: number;
}

/** A fixed word is given as the dictionary addresses of its alternatives. */
export type Token = Slot | number[];

export interface GrammarLine {
  /** The dictionary addresses of the verb and its synonyms. */
  verbs: number[];
  tokens: Token[];
  action: number;
  /** Whether the first slot is the action's second object, as in "give troll lunch". */
  reversed: boolean;
}

export interface Grammar {
  lines: GrammarLine[];
  /** For each action, the byte addresses of the routines that carry it out. */
  actionRoutines: number[][];
}

export const NO_GRAMMAR: Grammar = { lines: [], actionRoutines: [] };

export const isSlot = (token: Token): token is Slot => !Array.isArray(token);
