import type { LanguageModel } from "ai";
import type { Message } from "../environment/environment.js";

export const REASONING_EFFORTS = ["none", "minimal", "low", "medium", "high", "xhigh"] as const;
export type ReasoningEffort = (typeof REASONING_EFFORTS)[number];

export interface Sampling {
  readonly temperature?: number;
  readonly topP?: number;
  /** The bound on a reply, thinking included. */
  readonly maxOutputTokens?: number;
  readonly stopSequences?: string[];
  readonly reasoningEffort?: ReasoningEffort;
  readonly seed?: number;
  /** Asks for the log-probability of each token of the reply. */
  readonly logprobs?: boolean;
}

/** One try at a call, told before any wait for it. */
export interface Attempt {
  /** Counts from 1, up to `most`. */
  readonly number: number;
  readonly most: number;
  readonly waitMs: number;
  /** Why the try before it failed. */
  readonly failure?: string;
}

export interface ModelRequest extends Sampling {
  readonly system?: string;
  readonly messages: readonly Message[];
  /** How many of the first messages later calls will repeat, for the provider's cache; all but the last by default. */
  readonly stableMessages?: number;
  /** What the call is for, such as `actor` or `planner`. It is recorded, and not sent. */
  readonly purpose?: string;
  /** The caller can do without the reply, so an episode goes on if the call fails. */
  readonly optional?: boolean;
  /** A JSON Schema that the reply should follow. `generateObject` sets it and checks the reply. */
  readonly jsonSchema?: object;
  /** A reply whose text is cut at `maxOutputTokens` is used as far as it came, and is no failure. */
  readonly acceptCutReply?: boolean;
  /** Streams the reply, without its thinking. A call that fails after its first piece is not tried again. */
  readonly onText?: (piece: string) => void;
  readonly onAttempt?: (attempt: Attempt) => void;
  readonly signal?: AbortSignal;
}

export interface Usage {
  /** With the cached ones. */
  readonly inputTokens: number;
  /** With those of thinking. */
  readonly outputTokens: number;
  readonly cachedInputTokens?: number;
  readonly reasoningTokens?: number;
  /** Some of these tokens were not reported, and are counted from the length of the text. */
  readonly estimated?: boolean;
}

export type FinishReason = "stop" | "length" | "content-filter" | "refusal" | "error" | "other";

export interface TokenLogprob {
  readonly token: string;
  readonly logprob: number;
}

export interface ModelReply {
  /** Never holds thinking. */
  readonly text: string;
  /** Of every attempt that the call took. */
  readonly usage: Usage;
  readonly reasoning?: string;
  readonly finishReason?: FinishReason;
  /** The model that the provider says answered. */
  readonly servedBy?: string;
  /** The sampling that was really sent. */
  readonly settings?: Sampling;
  /** What the user should be told, such as a setting that this model does not take. */
  readonly warnings?: readonly string[];
  readonly logprobs?: readonly TokenLogprob[];
}

export interface Model {
  /** As `provider:name`. */
  readonly name: string;
  /** How many tokens a prompt and its reply may hold together, where that is known. */
  readonly contextTokens?: number;
  generate(request: ModelRequest): Promise<ModelReply>;
}

/** A language model of the AI SDK, such as `openai("gpt-5")`. */
export type SdkModel = Exclude<LanguageModel, string>;

/** What `openModel` takes: `provider:name`, a model of your own, or one of the AI SDK. */
export type ModelSource = string | Model | SdkModel;

export const NO_USAGE: Usage = { inputTokens: 0, outputTokens: 0 };

export function addUsage(a: Usage, b: Usage): Usage {
  const cachedInputTokens = (a.cachedInputTokens ?? 0) + (b.cachedInputTokens ?? 0);
  const reasoningTokens = (a.reasoningTokens ?? 0) + (b.reasoningTokens ?? 0);
  return {
    inputTokens: a.inputTokens + b.inputTokens,
    outputTokens: a.outputTokens + b.outputTokens,
    ...(cachedInputTokens > 0 && { cachedInputTokens }),
    ...(reasoningTokens > 0 && { reasoningTokens }),
    ...((a.estimated || b.estimated) && { estimated: true }),
  };
}

export const totalTokens = (usage: Usage) => usage.inputTokens + usage.outputTokens;

/** About four bytes of UTF-8 make a token, in English and in scripts whose letters take more bytes. */
export const estimateTokens = (text: string): number => Math.ceil(Buffer.byteLength(text) / 4);

/** The tokens of a request's system prompt and messages, with a few for each message's frame. */
export const estimatePrompt = ({ system = "", messages }: ModelRequest): number =>
  messages.reduce((sum, { content }) => sum + estimateTokens(content) + 4, estimateTokens(system));
