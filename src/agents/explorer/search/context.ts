import type { KnownActions } from "../actions/known-actions.js";
import type { ExpansionLog } from "../novelty/expansion-log.js";
import type { Cursor } from "./cursor.js";
import type { Dice } from "./dice.js";

/** What a strategy works with. */
export interface Context {
  readonly dice: Dice;
  readonly cursor: Cursor;
  readonly knownActions: KnownActions;
  readonly log: ExpansionLog;
  readonly trimmer: { trim(): void };
  readonly expander: { expand(depth?: number, options?: { skips: boolean }): void; expandOpened(): void };
}
