import { type Backend, outputBound, parseJson, type RawReply, withoutUndefined } from "./backends/backend.js";
import { type Diagnosis, diagnose, diagnoseReply } from "./diagnose.js";
import {
  addUsage,
  estimatePrompt,
  estimateTokens,
  type ModelReply,
  type ModelRequest,
  NO_USAGE,
} from "./model.js";
import { splitThinking, ThinkingSplitter } from "./thinking.js";

/** A model, and what its calls share. */
export interface CalledModel {
  readonly name: string;
  readonly backend: Backend;
  readonly timeoutSeconds?: number;
  /** A user's own model: what it throws is passed on as it is. */
  readonly isOwn: boolean;
}

export interface AttemptResult {
  /** With a failure, as far as it came. */
  readonly reply?: ModelReply;
  readonly failure?: Diagnosis;
  /** The caller has seen some of the text. */
  readonly streamed: boolean;
}

/** Twice what text usually has: a stream past this is from a server that ignores the bound. */
const MOST_CHARACTERS_PER_TOKEN = 8;
const SPARE_CHARACTERS = 1000;

/** Models whose chat template may open the think tag. */
const MAY_OPEN_TAG =
  /\br1\b|qwq|think|reason|qwen-?3\.[5-9]|glm-?(4\.7|[5-9])|minimax-m|nemotron|exaone|kimi-k2\.[5-9]/i;
/** What a model's replies have shown of that, which counts for more than its name. */
const opensTag = new Map<string, boolean>();

const isCount = (tokens?: number): tokens is number => Number.isFinite(tokens) && Number(tokens) >= 0;

/** Keeps the thinking apart, and estimates what usage is missing. */
function toReply(raw: RawReply, request: ModelRequest, callee: CalledModel): ModelReply {
  const { rawFinishReason: _, error: __, usage: reported, ...rest } = raw;
  // A tag inside whole JSON is part of a string.
  const split = request.jsonSchema && parseJson(raw.text) ? undefined : splitThinking(raw.text);
  const isPlain =
    split && !split.afterTag && !raw.reasoning && !request.jsonSchema && raw.finishReason === "stop";
  if (!callee.isOwn && (split?.openedByTemplate || (isPlain && !opensTag.has(callee.name))))
    opensTag.set(callee.name, !isPlain);
  const { inputTokens, outputTokens } = reported ?? {};
  const wrote = raw.text + (raw.reasoning ?? "");
  return withoutUndefined({
    ...rest,
    text: split?.text ?? raw.text,
    reasoning: [raw.reasoning?.trim(), split?.reasoning.trim()].filter(Boolean).join("\n") || undefined,
    servedBy: raw.servedBy?.replace(/\p{Cc}/gu, "").slice(0, 200),
    warnings: raw.warnings?.length ? raw.warnings : undefined,
    usage: addUsage(NO_USAGE, {
      ...reported,
      inputTokens: isCount(inputTokens) ? inputTokens : estimatePrompt(request),
      outputTokens: isCount(outputTokens) ? outputTokens : estimateTokens(wrote),
      estimated: reported?.estimated || !isCount(inputTokens) || (!isCount(outputTokens) && wrote !== ""),
    }),
  });
}

/** One try at a call, bounded in time and in length. It rejects only if it is cancelled, or if the caller's own code throws. */
export async function attempt(callee: CalledModel, request: ModelRequest): Promise<AttemptResult> {
  const { name, backend, timeoutSeconds, isOwn } = callee;
  const { signal, onText } = request;
  signal?.throwIfAborted();
  const stop = new AbortController();
  let halted: "cancelled" | "time" | "length" | "caller" | undefined;
  let interrupt: (reason: unknown) => void;
  // The race ends the call even where a model ignores its signal.
  const interrupted = new Promise<never>((_, reject) => {
    interrupt = reject;
  });
  const halt = (why: typeof halted, reason?: unknown) => {
    halted ??= why;
    interrupt(reason);
    stop.abort(reason);
  };
  const cancel = () => halt("cancelled", signal?.reason);
  signal?.addEventListener("abort", cancel);
  const timer = timeoutSeconds ? setTimeout(halt, timeoutSeconds * 1000, "time") : undefined;

  let streamed = false;
  const show = (piece: string) => {
    streamed = true;
    try {
      onText?.(piece);
    } catch (error) {
      halt("caller", error);
      throw error;
    }
  };
  const received = { text: "", reasoning: "" };
  let heldBack = false;
  const splitter = new ThinkingSplitter((piece) => {
    const mayBeThought =
      !splitter.afterTag && !received.reasoning && (opensTag.get(name) ?? MAY_OPEN_TAG.test(name));
    // What was held back is either dropped as thinking, or shown whole at the end.
    heldBack = mayBeThought || (heldBack && splitter.text !== piece);
    if (!heldBack) show(piece);
  });
  const longest = outputBound(request) * MOST_CHARACTERS_PER_TOKEN + SPARE_CHARACTERS;
  const receive = (part: keyof typeof received) => (piece: string) => {
    if (halted) stop.signal.throwIfAborted();
    timer?.refresh();
    received[part] += piece;
    if (part === "text") splitter.push(piece);
    if (received.text.length + received.reasoning.length > longest) halt("length");
  };

  try {
    const listeners = onText && { onText: receive("text"), onReasoning: receive("reasoning") };
    const raw = await Promise.race([
      interrupted,
      backend.call({ ...request, ...listeners, signal: stop.signal }),
    ]);
    const reply = toReply(raw, request, callee);
    if (raw.error)
      return {
        reply: { ...reply, finishReason: "error" },
        failure: diagnose(raw.error, backend.keyVariable),
        streamed,
      };
    const isAccepted = request.acceptCutReply && reply.finishReason === "length" && reply.text.trim();
    const failure = isAccepted ? undefined : diagnoseReply(reply, raw);
    if (failure) return { reply, failure, streamed };
    splitter.end();
    if (!streamed && reply.text) show(reply.text);
    return { reply, streamed };
  } catch (error) {
    if (halted === "cancelled" || halted === "caller" || (isOwn && !halted)) throw error;
    const finishReason = halted === "length" ? "length" : "error";
    const reply =
      received.text || received.reasoning
        ? toReply({ ...received, finishReason }, request, callee)
        : undefined;
    if (halted === "length")
      return {
        reply,
        streamed,
        failure: {
          kind: "incomplete",
          cause: `the reply ran on past its limit of ${outputBound(request)} output tokens`,
        },
      };
    return {
      reply,
      streamed,
      failure: diagnose(
        halted ? new Error(`timed out after ${timeoutSeconds} s`) : error,
        backend.keyVariable,
      ),
    };
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", cancel);
  }
}
