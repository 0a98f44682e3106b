import type { Fact } from "../../../world/index.js";
import type { StateFeature } from "./feature.js";

/** A state, as the search sees it. */
export interface Reading {
  readonly facts: Fact[];
  readonly features: StateFeature[];
  /** Those of them that are about the room or something in it. */
  readonly nearby: StateFeature[];
  /** At any depth. */
  readonly carried: number[];
  /** Whether the reply has prose that no earlier one had. */
  readonly isNewText: boolean;
  /** How many things are gone, and how many of its facts have proved needless. */
  readonly damage: number;
  /** How many of those count. */
  readonly load: number;
  /** How many of its facts and things discoveries have needed. */
  readonly merit: number;
}
