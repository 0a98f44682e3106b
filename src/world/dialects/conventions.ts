/** How a family's parser and library behave, where families differ. */
export interface Conventions {
  /** A word means a thing that is here sooner than one that is everywhere. */
  prefersNearby: boolean;
  /** One word may name several things at once. */
  hasPlurals: boolean;
  /** An object's code may parse its name. */
  objectsParseNames: boolean;
  /** A room lists words that only draw "you need not refer to that". */
  roomsListIdleWords: boolean;
  /** After a refusal, the global for the command's object may still hold an earlier one. */
  leavesStaleObject: boolean;
  /** The code of both objects sees a command. Otherwise the first's does, a character's, and any that asks to see all. */
  asksBothObjects: boolean;
  /** A character carries out an order with the player's own actions. */
  charactersRunActions: boolean;
  /** "push X to Y" is a take and then a put. */
  pushingTransfers: boolean;
  /** Scenery often refuses every action without naming any. */
  sceneryRefusesAll: boolean;
  /** The names of objects that the parser dresses up as whatever scenery was named last. */
  standInName: RegExp | null;
  /** The code for looking sets the "visited" mark before any other attribute. */
  looksMarkFirst: boolean;
}

export const NO_CONVENTIONS: Conventions = {
  prefersNearby: false,
  hasPlurals: false,
  objectsParseNames: false,
  roomsListIdleWords: false,
  leavesStaleObject: false,
  asksBothObjects: false,
  charactersRunActions: false,
  pushingTransfers: false,
  sceneryRefusesAll: false,
  standInName: null,
  looksMarkFirst: false,
};
