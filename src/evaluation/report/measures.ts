import { normalizeScore } from "../../environment/rewards.js";
import type { FinishedRecord } from "../files/formats.js";

/** A figure of an episode, and the most that it can be in that game. Either is `null` where it is unknown. */
export interface Measure {
  value(record: FinishedRecord): number | null;
  most(record: FinishedRecord): number | null;
}

export const points = (name: "score" | "peakScore"): Measure => ({
  value: (record) => record[name],
  most: ({ maxScore }) => maxScore,
});

export const share = (name: "score" | "peakScore"): Measure => ({
  value: (record) => normalizeScore(record[name], record.maxScore),
  most: () => 1,
});

export const count = (name: "steps" | "moves" | "rooms"): Measure => ({
  value: (record) => record[name],
  most: () => null,
});
