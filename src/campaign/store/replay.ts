import { z } from "zod";
import { Lore } from "../lore.js";
import type { CampaignState } from "../state.js";
import { changeSchema } from "../turn/proposal/changes.js";
import { type Command, resolveTurn } from "../turn/resolve-turn.js";
import { openingTurn, type Start } from "../turn/start.js";
import { checksumOf, type TurnRecord } from "./record.js";

const changesSchema = z.array(changeSchema);

function workOut(before: CampaignState, command: Command): CampaignState | undefined {
  const { data: changes } = changesSchema.safeParse(command.changes);
  return changes && resolveTurn(before, { ...command, changes }).state;
}

/**
 * Works every turn out again from its command. Where today's rules come out otherwise, the turn was played before a
 * rule changed, and what happened then stands, unless its record has been damaged since.
 */
export function replayLog(start: Start, log: (TurnRecord & { damaged?: boolean })[]) {
  const asRecorded: number[] = [];
  let state = openingTurn(start).state;
  for (const { turn, command, damaged, ...record } of log) {
    const ruled = turn.number === 0 ? state : workOut(state, command);
    if (ruled) {
      const { lore, ...rest } = ruled;
      const agrees =
        checksumOf([rest, lore.writtenIn(turn.number)]) === checksumOf([record.state, record.lore]);
      if (agrees || damaged) {
        state = ruled;
        continue;
      }
    }
    asRecorded.push(turn.number);
    state = { ...record.state, lore: (turn.number === 0 ? Lore.empty : state.lore).with(record.lore) };
  }
  return { state, asRecorded };
}
