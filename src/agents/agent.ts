import type { Action, AidName, Aids, Message, Observation } from "../environment/index.js";
import type { Model, ModelReply, ModelSource } from "../models/index.js";

export type Json =
  string | number | boolean | null | readonly Json[] | { readonly [key: string]: Json | undefined };

type Bound<Aid> = Aid extends (state: never, ...rest: infer Rest) => infer Answer
  ? (...rest: Rest) => Answer
  : never;

/** The aids that an agent named, bound to one state. */
export type BoundAids = { readonly [Name in keyof Aids<never>]?: Bound<Aids<never>[Name]> };

/** What an agent is shown of a state. */
export interface View {
  readonly observation: Observation;
  readonly score: number | null;
  readonly maxScore: number | null;
  readonly moves: number | null;
  /** Steps taken so far, undone ones included. */
  readonly step: number;
  readonly aids: BoundAids;
}

/** One move, and how the agent came to it. All of it is recorded. */
export interface Decision extends Action {
  readonly candidates?: readonly string[];
  readonly reasoning?: string;
  readonly plan?: string;
  /** How many of the oldest turns the model was not shown, because its context was full. */
  readonly turnsLeftOut?: number;
  /** Whatever else the agent needs back in `observe`, such as the rest of a route. */
  readonly memo?: Json;
}

/** A call with its usage, and whatever else the provider gave: reasoning, finish reason, served model and more. */
export interface ModelCall extends Omit<ModelReply, "text"> {
  readonly model: string;
  readonly purpose?: string;
  readonly prompt: { readonly system?: string; readonly messages: readonly Message[] };
  readonly reply: string;
}

/** One step as it is recorded. */
export interface Step {
  /** Counts from 1. */
  readonly step: number;
  readonly decision: Decision;
  /** The move was not the agent's: a person took over. */
  readonly external?: boolean;
  readonly calls: readonly ModelCall[];
  /** What the game was sent, if anything. */
  readonly command: string | null;
  readonly invalid?: boolean;
  readonly text: string;
  /** The sum of the environment's rewards. */
  readonly reward: number;
  readonly score: number | null;
  readonly moves: number | null;
  readonly done: boolean;
  readonly won: boolean;
  /** The step was taken back, and play went on from the state before it. */
  readonly undone?: boolean;
  /** The step ended the game, and the episode went on: in the same game, or from where the episode began. */
  readonly playedOn?: "resurrected" | "restarted";
}

/**
 * What an episode with steps left does when the game ends. `continue` goes on after a loss: in the same game if
 * that resurrects the player, and otherwise from the start. `restart` starts again until a win comes once every point has been held.
 */
export type OnEnd = "stop" | "continue" | "restart";

export interface EpisodeContext {
  readonly seed: number;
  readonly maxSteps: number;
  /** The run's model, or another. Its calls are recorded, counted, and never paid for twice. */
  model(source?: ModelSource): Promise<Model>;
  /** Whether the run has a model of its own. */
  readonly hasModel: boolean;
  /**
   * Records what `work` gives, under a name of its own within the step. If the step is resumed, that is given in place
   * of doing the work again. A prompt that depends on the clock or on chance then recurs, and is not paid for twice.
   */
  once<Value extends Json>(name: string, work: () => Value): Promise<Value>;
  /** With the `notes` aid: what `finish` left in the previous trial of this game. */
  readonly notes?: string;
  /** Aborts when the user stops the run. Long work must yield to the event loop to see it. */
  readonly signal: AbortSignal;
  /**
   * Shows how long work is going, such as `{ score, rooms, states }`. It is not recorded. Work that awaits it can
   * be paused, and is given up if it rejects.
   */
  progress(status: Record<string, Json>): Awaitable<void>;
}

export interface Farewell {
  readonly notes?: string;
  /** Kept with the episode's result. */
  readonly report?: Json;
}

type Awaitable<Value> = Value | Promise<Value>;

/**
 * An agent within one episode. Costly work belongs in `act`, and remembering in `observe`: an episode that
 * is resumed, continued or taken over shows its steps to `observe` without calling `act` for them. A player with
 * no `observe` can only remember in `act`, so it is asked again, and given its recorded model replies.
 */
export interface Player {
  /** It remembers nothing, so it need not be asked again. */
  readonly stateless?: boolean;
  /** The next move, or `null` to stop. */
  act(view: View): Awaitable<Decision | string | null>;
  /** Called after every step. `view` is where play goes on from. */
  observe?(step: Step, view: View): Awaitable<void>;
  /** With the `undo` aid: whether to take back a step that ended the game. It still counts as a step. */
  undo?(step: Step): Awaitable<boolean>;
  finish?(view: View): Awaitable<Farewell | undefined>;
}

export interface Agent {
  readonly name: string;
  /** It gets only these, and the results record them. */
  readonly aids?: readonly AidName[];
  /** For an episode that does not say; `stop` by default. */
  readonly onEnd?: OnEnd;
  /** When `lanthorn run` is stopped, let it play out the best that it has found. */
  readonly playsOutWhenStopped?: boolean;
  start(context: EpisodeContext, view: View): Awaitable<Player>;
}
