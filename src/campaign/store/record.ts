import { sha256 } from "../../files/sha256.js";
import { CampaignError } from "../errors.js";
import type { LoreEntry } from "../lore.js";
import { migrateState, STATE_VERSION, type TurnState } from "../migrate-state.js";
import type { Command } from "../turn/resolve-turn.js";
import type { CampaignTurn, PlayedTurn } from "../turn/turn.js";

/** How a campaign was copied from another. */
export interface BranchOrigin {
  /** The id of the campaign that its whole family comes from, which counts as branch 1. */
  family: string;
  number: number;
  /** The last turn that was copied. */
  turn: number;
}

/** All that is kept of a turn. It holds the state that the turn led to, so history outlives the rules that made it. */
export interface TurnRecord {
  turn: CampaignTurn;
  /** In the forms of the version that played it, which today's rules may not take. */
  command: Command;
  state: TurnState;
  /** Only the entries that the turn wrote. */
  lore: LoreEntry[];
  facts: string[];
}

export function recordOf({ turn, command, facts, state: { lore, ...state } }: PlayedTurn): TurnRecord {
  return { turn, command, state, lore: lore.writtenIn(turn.number), facts };
}

export function readState(stored: object, version: number): TurnState {
  if (version <= STATE_VERSION) return migrateState(stored, version);
  throw new CampaignError("invalid", "This campaign was played with a newer Lanthorn, and needs that one.");
}

const inKeyOrder = (_: string, value: unknown) =>
  value && typeof value === "object" && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;

/** Tells what was edited or damaged from what Lanthorn wrote. It is no signature. */
export const checksumOf = (value: unknown) => sha256(JSON.stringify(value, inKeyOrder)).slice(0, 16);
