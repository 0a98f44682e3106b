import type { OnEnd } from "../../agents/agent.js";
import type { AgentOptions } from "../../agents/definition.js";
import type { ModelSource, ReasoningEffort } from "../../models/index.js";

export interface EpisodeRequest {
  /** A published setting, such as `tales`. It fills in the options that are not given. */
  readonly protocol?: string;
  /** A built-in agent's name, or the path of a module or a Python file. */
  readonly agent?: string;
  readonly agentOptions?: AgentOptions;
  /** `provider:name`, a model of your own, or one of the AI SDK; by default LANTHORN_MODEL. */
  readonly model?: ModelSource;
  readonly temperature?: number;
  readonly topP?: number;
  readonly maxOutputTokens?: number;
  readonly reasoningEffort?: ReasoningEffort;
  /** In trial i, the model and the agent draw with this seed plus i. */
  readonly samplingSeed?: number;
  readonly logprobs?: boolean;
  readonly contextTokens?: number;
  readonly timeoutSeconds?: number;
  readonly retries?: number;
  readonly maxSteps?: number;
  readonly includeValidActions?: boolean;
  readonly onEnd?: OnEnd;
  /** A move of several lines, or with no command, costs a step and is not played. */
  readonly oneLine?: boolean;
}
