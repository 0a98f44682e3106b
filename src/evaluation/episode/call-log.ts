import type { Json, ModelCall } from "../../agents/agent.js";
import { sha256 } from "../../files/sha256.js";
import {
  addUsage,
  type Model,
  ModelError,
  type ModelOptions,
  type ModelReply,
  type ModelRequest,
  type ModelSource,
  NO_USAGE,
  openModel,
  type Sampling,
  totalTokens,
  type Usage,
} from "../../models/index.js";
import { packedCall, packingOf } from "./packed-prompt.js";
import { PromptPacker } from "./prompt-packer.js";
import { type Receipt, Receipts } from "./receipts.js";

export interface CallOptions {
  /** The model that the agent gets by default: a name, any object that generates, or a model of the AI SDK. */
  readonly model?: ModelSource;
  readonly sampling?: ModelOptions;
  /** Replies from an earlier attempt at this episode. They are used instead of calling again. */
  readonly receipts?: readonly Receipt[];
  /** Runs before each paid call, and may throw to forbid it. */
  beforeCall?(): Promise<void>;
  /** Stands around each paid call, to watch it, or to cancel it and `send` it again. */
  aroundCall?(
    request: ModelRequest,
    send: (request: ModelRequest) => Promise<ModelReply>,
    model: string,
  ): Promise<ModelReply>;
  onReceipt?(receipt: Receipt): Promise<void>;
  /** Sees a failed call even where the agent catches its error. */
  onCallError?(error: unknown): void;
  /** Sees each of the model's warnings once. */
  onWarning?(message: string): void;
  /** Sees each setting of `sampling` that the default model was not sent as given, with what was sent instead. */
  onSettingChanged?(name: keyof Sampling, sent: unknown): void;
  /** Aborts calls in flight; by default, `signal` does. */
  readonly callSignal?: AbortSignal;
  readonly signal?: AbortSignal;
}

/** Said by `generateObject`, or by a campaign of its narrator. */
const blamesReply = (error: unknown): boolean =>
  error instanceof ModelError
    ? error.kind === "reply"
    : error instanceof Error &&
      (("code" in error && error.code === "model_failed") || blamesReply(error.cause));

/** Stands between an agent and its models, to record and count every call. */
export class CallLog {
  usage: Usage;
  /** The step under way is one that was played before. */
  isOnRecord = false;
  #step = 0;
  #answered: {
    id: string;
    model: string;
    request: Pick<ModelRequest, "system" | "messages" | "purpose">;
    reply: ModelReply;
  }[] = [];
  #failed: { error: unknown; purpose?: string } | undefined;
  #lastWasAnswered = false;
  #rehearsed: ModelCall[] | null = null;
  readonly #receipts: Receipts;
  readonly #prompts = new PromptPacker();
  readonly #told = new Set<string>();

  constructor(private readonly options: CallOptions) {
    const { receipts = [] } = options;
    this.#receipts = new Receipts(receipts);
    this.usage = receipts.map(({ usage }) => usage).reduce(addUsage, NO_USAGE);
  }

  async open(source?: ModelSource): Promise<Model> {
    const { model: usual, sampling = {} } = this.options;
    const model = await openModel(source ?? usual, sampling);
    const { timeoutSeconds: _, retries: __, contextTokens: ___, ...defaults } = sampling;
    return {
      name: model.name,
      get contextTokens() {
        return model.contextTokens;
      },
      generate: (request) => this.#generate(model, { ...defaults, ...request }, source ? {} : defaults),
    };
  }

  /** Keeps a value among the receipts, which are all that is stored of a step before it is played. */
  async once<Value extends Json>(name: string, work: () => Value): Promise<Value> {
    const request = `${this.#step} ${name}`;
    const kept = this.#receipts.take(request, 0, false);
    if (kept) return JSON.parse(kept.text);
    const value = work();
    await this.options.onReceipt?.({ request, text: JSON.stringify(value), usage: NO_USAGE });
    return value;
  }

  /** Runs a past decision again, with the replies that it had and no others. */
  async rehearse(calls: readonly ModelCall[], decide: () => unknown) {
    this.#rehearsed = [...calls];
    try {
      await decide();
    } catch {
      // The move is already on record; only what the agent remembers of it matters.
    }
    this.#rehearsed = null;
  }

  /** A move made in place of a reply that never came would turn the model's failure into a score. */
  requireReplies() {
    const failed = this.#failed;
    this.#failed = undefined;
    if (failed && !this.#answered.some(({ request }) => request.purpose === failed.purpose))
      throw failed.error;
  }

  /** After a step failed because its replies were of no use, sees to it that resuming asks for others. */
  async abandonStep(error: unknown) {
    this.#failed = undefined;
    if (!this.#lastWasAnswered || !blamesReply(error)) return;
    const purpose = this.#answered.at(-1)?.request.purpose;
    for (const { id, request } of this.#answered) {
      if (request.purpose === purpose)
        await this.options.onReceipt?.({ request: id, text: "", usage: NO_USAGE, voids: true });
    }
  }

  /** The calls since the last step, which are `recorded` if it was played before. */
  closeStep(recorded?: readonly ModelCall[]): readonly ModelCall[] {
    this.#step++;
    this.#failed = undefined;
    const answered = this.#answered.splice(0);
    for (const call of recorded ?? []) this.#prompts.pass(packingOf(call), call.purpose);
    return (
      recorded ??
      answered.map(({ model, request, reply: { text, ...rest } }) =>
        packedCall(
          { model, purpose: request.purpose, reply: text, ...rest },
          this.#prompts.pack(request, request.purpose),
        ),
      )
    );
  }

  async #generate(model: Model, request: ModelRequest, chosen: Sampling): Promise<ModelReply> {
    if (this.#rehearsed) {
      const call = this.#rehearsed.shift();
      if (!call) throw new Error("This call was not made when the step was first played.");
      return replyOf({ ...call, text: call.reply });
    }
    this.#lastWasAnswered = false;
    const { system, purpose } = request;
    const messages = request.messages.map((message) => ({ ...message }));
    // The steps before this one are verified, so the newest message is enough to tell its calls apart.
    const identity = JSON.stringify([this.#step, model.name, purpose, system, messages.at(-1)]);
    const id = sha256(identity).slice(0, 16);
    const receipt = this.#receipts.take(id, messages.length, this.isOnRecord);
    if (receipt?.text) request.onText?.(receipt.text);
    if (receipt?.failure)
      throw new ModelError(receipt.failure.kind, receipt.failure.message, { reply: replyOf(receipt) });
    const send = (sent: ModelRequest) => this.#pay(model, sent, id);
    const reply = receipt
      ? replyOf(receipt)
      : await (this.options.aroundCall?.(request, send, model.name) ?? send(request));
    this.#failed = undefined;
    this.#lastWasAnswered = true;
    this.#tell(reply, request, chosen);
    this.#answered.push({ id, model: model.name, request: { system, messages, purpose }, reply });
    return reply;
  }

  async #pay(model: Model, request: ModelRequest, id: string) {
    const { beforeCall, onReceipt, signal, callSignal = signal } = this.options;
    const messages = request.messages.length;
    const keep = async (paid: Omit<Receipt, "request">) => {
      this.usage = addUsage(this.usage, paid.usage);
      await onReceipt?.({ request: id, messages, ...paid });
    };
    signal?.throwIfAborted();
    await beforeCall?.();
    const signals = [callSignal, request.signal].filter((given) => given !== undefined);
    let reply: ModelReply;
    try {
      reply = replyOf(
        await model.generate({
          ...request,
          signal: signals.length > 1 ? AbortSignal.any(signals) : signals[0],
        }),
      );
    } catch (error) {
      const known = error instanceof ModelError ? error : undefined;
      // An agent can deal with a call that it cancelled, and with a prompt too long if it has another reply to go by.
      const isDealtWith =
        request.optional ||
        request.signal?.aborted ||
        (known?.kind === "context" && this.#answered.length > 0);
      if (!isDealtWith) this.#failed = { error, purpose: request.purpose };
      this.options.onCallError?.(error);
      if (known && totalTokens(known.usage) > 0) {
        const { kind, message, usage } = known;
        await keep({ ...replyOf({ text: "", ...known.reply, usage }), failure: { kind, message } });
      }
      throw error;
    }
    await keep(reply);
    return reply;
  }

  #tell({ warnings = [], settings }: ModelReply, request: Sampling, chosen: Sampling) {
    const isNew = (news: string) => !this.#told.has(news) && this.#told.add(news);
    for (const warning of warnings) if (isNew(warning)) this.options.onWarning?.(warning);
    if (!settings) return;
    for (const name of Object.keys(chosen) as (keyof Sampling)[]) {
      const wasAsked = chosen[name] !== undefined && request[name] === chosen[name];
      if (wasAsked && String(settings[name]) !== String(chosen[name]) && isNew(name))
        this.options.onSettingChanged?.(name, settings[name]);
    }
  }
}

/** Only what a reply is made of: a user's model may hand back more, such as its client. */
function replyOf({
  text,
  usage,
  reasoning,
  finishReason,
  servedBy,
  settings,
  warnings,
  logprobs,
}: ModelReply): ModelReply {
  const given = Object.entries({ reasoning, finishReason, servedBy, settings, warnings, logprobs });
  return { text, usage, ...Object.fromEntries(given.filter(([, value]) => value !== undefined)) };
}
