import { Lore } from "../../lore.js";
import { STATE_VERSION } from "../../migrate-state.js";
import type { Start } from "../../turn/start.js";
import { checksumOf, type TurnRecord } from "../record.js";
import { veil } from "./veil.js";

export const FORMAT = "lanthorn-campaign";
export const VERSION = 2;

/** What the states are made from. The narration is left out, so that it can be edited. */
export const logChecksum = (
  start: unknown,
  log: { command?: unknown; changed?: unknown; unset?: unknown; lore?: unknown }[],
) =>
  checksumOf([
    start,
    log.map(({ command, changed, unset, lore }) => checksumOf([command, changed, unset, lore])),
  ]);

/** Each turn carries the parts of the state that it changed. */
export function exportJson(start: Start, records: TurnRecord[]): string {
  let before = new Map<string, string>();
  const log = records.map(({ turn, command, state, lore, facts }) => {
    const parts = Object.entries(state).filter(([, value]) => value !== undefined);
    const after = new Map(parts.map(([key, value]) => [key, JSON.stringify(value)]));
    const changed = Object.fromEntries(parts.filter(([key]) => before.get(key) !== after.get(key)));
    const unset = [...before.keys()].filter((key) => !after.has(key));
    before = after;
    return { ...turn, command, facts, lore, changed, ...(unset.length > 0 && { unset }) };
  });
  const [opening, ...turns] = log;
  const file = {
    format: FORMAT,
    version: VERSION,
    stateVersion: STATE_VERSION,
    checksum: logChecksum(start, log),
    start,
    state: {
      ...records[records.length - 1].state,
      lore: Lore.empty.with(records.flatMap(({ lore }) => lore)),
    },
    opening,
    turns,
  };
  return `${JSON.stringify(file, veil, 1)}\n`;
}
