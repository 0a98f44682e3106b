import type { Estimate } from "../statistics.js";
import type { CurvePoint } from "./mean-curve.js";

/** Means are over finished episodes only. One is `null` when no episode has the value. */
export interface Summary {
  readonly finished: number;
  readonly failed: number;
  /** Planned, and neither finished nor failed. */
  readonly pending: number;
  readonly score: Estimate | null;
  readonly peakScore: Estimate | null;
  /** Score ÷ maximum. */
  readonly normalized: Estimate | null;
  /** Highest score ÷ maximum. */
  readonly peakNormalized: Estimate | null;
  /** The share of all steps whose reply held no command. */
  readonly noCommand: number | null;
  readonly wins: number;
  readonly steps: Estimate | null;
  readonly moves: Estimate | null;
  readonly rooms: Estimate | null;
  /** Failed and unfinished episodes count too. */
  readonly tokens: number;
  /** The provider did not report some of them. */
  readonly tokensEstimated: boolean;
  /** The mean of score ÷ maximum overall, and of the score for one game. */
  readonly curve: readonly CurvePoint[];
}
