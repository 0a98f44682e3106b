import type { ModelSource } from "../../../models/index.js";
import type { EpisodeContext } from "../../agent.js";

export const DEFAULT_MAX_CALLS = 25;

export interface AdviceOptions {
  /** A model to consult when the search stalls. Without one, none is called. */
  model?: ModelSource;
  /** The most calls to it; 25 by default. */
  maxCalls?: number;
  /** An episode's `once`, which lets a resumed search take up the advice that it has paid for. */
  once?: EpisodeContext["once"];
}

/** One call to the model, and what came of it. */
export type Consultation = {
  /** Counts from 1. */
  call: number;
  /** Each plan as the model wrote it, and how it ended. */
  plans: { plan: string; outcome: string }[];
  /** The search's best score before and after them. */
  scoreBefore: number;
  scoreAfter: number;
  /** Why the model gave no advice. */
  failure?: string;
};
