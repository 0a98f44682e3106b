import type { Message } from "../environment/environment.js";

export interface Sampling {
  readonly temperature?: number;
  readonly topP?: number;
  readonly maxOutputTokens?: number;
  readonly stopSequences?: string[];
}

export interface ModelRequest extends Sampling {
  readonly system?: string;
  readonly messages: readonly Message[];
  /** What the call is for, such as `actor` or `planner`. It is recorded, and not sent. */
  readonly purpose?: string;
  /** A JSON Schema that the reply should follow. `generateObject` sets it and checks the reply. */
  readonly jsonSchema?: object;
  /** Streams the reply. A call that fails after its first piece is not tried again. */
  readonly onText?: (piece: string) => void;
  readonly signal?: AbortSignal;
}

export interface Usage {
  readonly inputTokens: number;
  readonly outputTokens: number;
}

export interface ModelReply {
  readonly text: string;
  readonly usage: Usage;
}

export interface Model {
  /** As `provider:name`. */
  readonly name: string;
  generate(request: ModelRequest): Promise<ModelReply>;
}

export const NO_USAGE: Usage = { inputTokens: 0, outputTokens: 0 };

export const addUsage = (a: Usage, b: Usage): Usage => ({
  inputTokens: a.inputTokens + b.inputTokens,
  outputTokens: a.outputTokens + b.outputTokens,
});

export const totalTokens = (usage: Usage) => usage.inputTokens + usage.outputTokens;
