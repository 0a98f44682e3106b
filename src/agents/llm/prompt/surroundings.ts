import type { Room } from "../../../world/map/index.js";
import { type Perception, perceive, SENSES } from "../../../world/senses/index.js";
import type { View } from "../../agent.js";

/** What the aids tell of a state. */
export interface AidReadings extends Perception {
  readonly room: Room | null;
  readonly asking: boolean;
  readonly awaitsKey: boolean;
  readonly statusLine: readonly string[];
  readonly score: number;
}

export async function surroundingsOf({ aids, score }: View): Promise<AidReadings> {
  const [room = null, asking = false, awaitsKey = false, statusLine = [], ...replies] = await Promise.all([
    aids.room?.(),
    aids.asking?.(),
    aids.awaitsKey?.(),
    aids.statusLine?.(),
    ...SENSES.map((sense) => aids.peek?.(sense)),
  ]);
  return { ...perceive(replies), room, asking, awaitsKey, statusLine, score: score ?? 0 };
}

/** The first line of a look also tells of a seat or a vehicle. */
const titleOf = ({ look }: AidReadings) => look?.split("\n", 1)[0];

export const isUnchanged = (before: AidReadings, after: AidReadings) =>
  titleOf(before) === titleOf(after) &&
  before.room?.id === after.room?.id &&
  before.score === after.score &&
  before.inventory === after.inventory;
