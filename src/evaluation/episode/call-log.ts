import { createHash } from "node:crypto";
import type { ModelCall } from "../../agents/agent.js";
import {
  addUsage,
  type Model,
  type ModelOptions,
  type ModelReply,
  type ModelRequest,
  NO_USAGE,
  openModel,
  type Usage,
} from "../../models/index.js";

/** Proof of a reply that was paid for, kept as soon as it arrives. */
export interface Receipt extends ModelReply {
  /** Identifies the step and the request. */
  readonly request: string;
}

export interface CallOptions {
  /** The model that the agent gets by default: a name, or any object that generates. */
  readonly model?: Model | string;
  readonly sampling?: ModelOptions;
  /** Replies from an earlier attempt at this episode. They are used instead of calling again. */
  readonly receipts?: readonly Receipt[];
  /** Runs before each paid call, and may throw to forbid it. */
  beforeCall?(): Promise<void>;
  onReceipt?(receipt: Receipt): Promise<void>;
  /** Sees a failed call even where the agent catches its error. */
  onCallError?(error: unknown): void;
  /** Aborts calls in flight; by default, `signal` does. */
  readonly callSignal?: AbortSignal;
  readonly signal?: AbortSignal;
}

/** Stands between an agent and its models, to record and count every call. */
export class CallLog {
  usage: Usage = NO_USAGE;
  #calls: ModelCall[] = [];
  #step = 0;
  #rehearsed: ModelCall[] | null = null;
  readonly #paid = new Map<string, Receipt[]>();

  constructor(private readonly options: CallOptions) {
    for (const receipt of options.receipts ?? []) {
      this.#paid.set(receipt.request, [...(this.#paid.get(receipt.request) ?? []), receipt]);
      this.usage = addUsage(this.usage, receipt.usage);
    }
  }

  async open(name?: string): Promise<Model> {
    const { model: usual, sampling = {} } = this.options;
    const wanted = name ?? usual;
    const model = typeof wanted === "object" ? wanted : await openModel(wanted, sampling);
    const { timeoutSeconds: _, retries: __, ...defaults } = sampling;
    return { name: model.name, generate: (request) => this.#generate(model, { ...defaults, ...request }) };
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

  /** The calls since the last step. */
  closeStep(): ModelCall[] {
    this.#step++;
    return this.#calls.splice(0);
  }

  async #generate(model: Model, request: ModelRequest): Promise<ModelReply> {
    if (this.#rehearsed) {
      const call = this.#rehearsed.shift();
      if (!call) throw new Error("This call was not made when the step was first played.");
      return { text: call.reply, usage: call.usage };
    }
    const { system, purpose } = request;
    const prompt = { system, messages: [...request.messages] };
    // The steps before this one are verified, so the newest message is enough to tell its calls apart.
    const identity = JSON.stringify([this.#step, model.name, purpose, system, prompt.messages.at(-1)]);
    const id = createHash("sha256").update(identity).digest("hex").slice(0, 16);
    const receipt = this.#paid.get(id)?.shift();
    if (receipt) request.onText?.(receipt.text);
    const { text, usage } = receipt ?? (await this.#pay(model, request, id));
    this.#calls.push({ model: model.name, purpose, prompt, reply: text, usage });
    return { text, usage };
  }

  async #pay(model: Model, request: ModelRequest, id: string) {
    const { beforeCall, onReceipt, signal, callSignal = signal ?? request.signal } = this.options;
    signal?.throwIfAborted();
    await beforeCall?.();
    const { text, usage } = await Promise.resolve(model.generate({ ...request, signal: callSignal })).catch(
      (error) => {
        this.options.onCallError?.(error);
        throw error;
      },
    );
    this.usage = addUsage(this.usage, usage);
    await onReceipt?.({ request: id, text, usage });
    return { text, usage };
  }
}
