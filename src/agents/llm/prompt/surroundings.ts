import type { Room } from "../../../world/map/index.js";
import { type Perception, perceive, SENSES } from "../../../world/senses/index.js";
import type { View } from "../../agent.js";

/** What the aids tell of a state. */
export interface Surroundings extends Perception {
  readonly room: Room | null;
  readonly asking: boolean;
  readonly awaitsKey: boolean;
  readonly score: number;
}

export async function surroundingsOf({ aids, score }: View): Promise<Surroundings> {
  const [room = null, asking = false, awaitsKey = false, ...replies] = await Promise.all([
    aids.room?.(),
    aids.asking?.(),
    aids.awaitsKey?.(),
    ...SENSES.map((sense) => aids.peek?.(sense)),
  ]);
  return { ...perceive(replies), room, asking, awaitsKey, score: score ?? 0 };
}

/** The first line of a look also tells of a seat or a vehicle. */
const titleOf = ({ look }: Surroundings) => look?.split("\n", 1)[0];

export const isUnchanged = (before: Surroundings, after: Surroundings) =>
  titleOf(before) === titleOf(after) &&
  before.room?.id === after.room?.id &&
  before.score === after.score &&
  before.inventory === after.inventory;
