import type { KnownActions } from "../actions/known-actions.js";
import type { ExpansionLog } from "../novelty/expansion-log.js";
import type { Cursor } from "./cursor.js";
import type { SearchDice } from "./dice.js";

/** What a strategy works with. */
export interface SearchContext {
  readonly dice: SearchDice;
  readonly cursor: Cursor;
  readonly knownActions: KnownActions;
  readonly log: ExpansionLog;
  readonly trimmer: { trim(): void };
  readonly expander: { expand(depth?: number, options?: { skips: boolean }): void; expandOpened(): void };
}
