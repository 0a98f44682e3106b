import type { Aids, SeenRoom } from "./aids.js";
import type { Rewards } from "./rewards.js";

export interface Message {
  readonly role: "user" | "assistant";
  readonly content: string;
}

/** What a player can see. */
export interface Observation {
  /** The opening text. */
  readonly prompt: string;
  /** Everything since: each action as `assistant`, each reply as `user`. */
  readonly messages: readonly Message[];
  /** The newest reply, or the opening text. Unlike `messages`, it costs nothing to read. */
  readonly text: string;
}

/** What every environment's hidden state tells. A value that cannot be known is `null`. */
export interface Progress {
  readonly taskIndex: number;
  readonly seed: number;
  readonly episodeStep: number;
  /** The command that was really played, after extraction. */
  readonly lastAction: string | null;
  readonly score: number | null;
  readonly maxScore: number | null;
  readonly moves: number | null;
  /** The step that led here ended the game. */
  readonly done?: boolean;
  readonly won: boolean;
  readonly location: SeenRoom | null;
}

export interface State<Hidden extends Progress = Progress> {
  readonly observation: Observation;
  readonly hidden: Hidden;
}

export interface Action {
  readonly text: string;
  /** The text holds no usable command: take the invalid-action path, as when extraction fails. */
  readonly invalid?: boolean;
}

export interface StepResult<Hidden extends Progress = Progress> {
  readonly nextState: State<Hidden>;
  readonly rewards: Rewards;
  /** The game ended. */
  readonly terminated: boolean;
  /** The limit of steps came first. */
  readonly truncated: boolean;
  readonly info: {
    readonly invalidAction: boolean;
    /** The reply holds a menu, a form or a box besides the game's text. */
    readonly showsScreen?: true;
  };
}

export interface ResetOptions {
  /** Which task to play; 0 by default. */
  readonly taskIndex?: number;
  /** A fresh seed is drawn without one, and `hidden.seed` shows it. */
  readonly seed?: number;
}

/** Steps are pure: any state can be stepped again, in any order. `checkEnvironment` tests the contract. */
export interface Environment<Hidden extends Progress = Progress> {
  /** The tasks' names, by task index. */
  readonly tasks: readonly string[];
  readonly maxSteps: number;
  /** What it can tell about a state beyond the observation. An agent gets only the aids that it names. */
  readonly aids: Aids<State<Hidden>>;
  reset(options?: ResetOptions): Promise<{ state: State<Hidden>; info: { task: string; seed: number } }>;
  step(state: State<Hidden>, action: Action): Promise<StepResult<Hidden>>;
  serialize(state: State<Hidden>): Promise<string>;
  deserialize(text: string): Promise<State<Hidden>>;
}
