import type { Action, State } from "./environment.js";
import type { GameHidden } from "./game-state.js";
import type { InvalidActionOptions } from "./invalid-action.js";
import type { Reward } from "./rewards.js";

export const DEFAULT_MAX_STEPS = 100;

const DEFAULT_PROMPTS = { validActionsPrefix: "Valid actions:", validActionsSeparator: "\n- " };

export type EnvironmentPrompts = typeof DEFAULT_PROMPTS;

export interface Transition {
  readonly state: State<GameHidden>;
  readonly action: Action;
  readonly nextState: State<GameHidden>;
  readonly terminated: boolean;
  readonly truncated: boolean;
}

/** Gives one more reward for a step, or `null` for none. */
export type ExtraReward = (transition: Transition) => Reward | null | Promise<Reward | null>;

export interface EnvironmentOptions extends InvalidActionOptions {
  /** 100 by default. It may be `Infinity`. */
  readonly maxSteps?: number;
  /** Lists the valid actions in each observation and hidden state. Otherwise they are never computed. */
  readonly includeValidActions?: boolean;
  readonly prompts?: Partial<EnvironmentPrompts>;
  readonly extraRewards?: readonly ExtraReward[];
}

export function withDefaults(options: EnvironmentOptions) {
  const { maxSteps = DEFAULT_MAX_STEPS, prompts = {}, extraRewards = [] } = options;
  if (!(typeof maxSteps === "number" && maxSteps >= 1 && maxSteps === Math.floor(maxSteps))) {
    throw new RangeError(`maxSteps is a whole number of 1 or more, not ${maxSteps}.`);
  }
  const unknown = Object.keys(prompts).find((name) => !Object.hasOwn(DEFAULT_PROMPTS, name));
  if (unknown)
    throw new Error(`There is no prompt "${unknown}". Use ${Object.keys(DEFAULT_PROMPTS).join(" or ")}.`);
  return { ...options, maxSteps, extraRewards, prompts: { ...DEFAULT_PROMPTS, ...prompts } };
}
