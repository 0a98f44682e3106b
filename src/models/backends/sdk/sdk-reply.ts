import type { FinishReason, TokenLogprob } from "../../model.js";
import type { BackendRequest, RawReply } from "../backend.js";
import type { CurrentSdkModel, SdkCall } from "./sdk-types.js";

type Result = Awaited<ReturnType<CurrentSdkModel["doGenerate"]>>;

export interface SdkReply {
  readonly reply: RawReply;
  readonly sdkWarnings: Result["warnings"];
  readonly sentBody: unknown;
  readonly headers?: Record<string, string>;
}

/** What the AI SDK leaves unread in a body, or in a piece of a stream. */
interface RawBody {
  error?: unknown;
  modelVersion?: string;
  system_fingerprint?: string;
  usage?: { prompt_tokens?: number; total_tokens?: number };
  choices?: { error?: unknown; native_finish_reason?: string; logprobs?: { content?: TokenLogprob[] } }[];
}

const isFromOllama = (body?: RawBody) => body?.system_fingerprint === "fp_ollama";
const OLLAMA_WARNING =
  "This server is Ollama, whose /v1 cuts long prompts in silence. Name the model ollama:NAME, with OLLAMA_HOST.";

const CUT = /length|max_|limit/i;
const FILTERED = /filter|safety|sensitive|guardrail|refus|prohibited|language|recitation/i;

/** Servers have their own words, such as `eos` for a whole reply and `abort` for a broken one. */
function toFinishReason(unified: string, raw = "", text: string): FinishReason {
  if (unified === "content-filter") return /^(refusal|stop|)$/.test(raw) ? "refusal" : unified;
  if (unified === "stop" || unified === "length" || unified === "error") return unified;
  if (CUT.test(raw)) return "length";
  if (FILTERED.test(raw)) return "content-filter";
  return !text || /error|abort|cancel|insufficient|timeout|other|malformed/i.test(raw) ? "error" : "other";
}

function toReply(
  text: string,
  reasoning: string,
  end: Pick<Result, "finishReason" | "usage" | "providerMetadata">,
  bodies: RawBody[],
  modelId?: string,
): RawReply {
  const { usage, providerMetadata } = end;
  // OpenRouter keeps the word of the provider behind it beside its own, which may be a plain `stop`.
  const native = bodies.map((body) => body.choices?.[0]?.native_finish_reason).find(Boolean) ?? "";
  const finishReason =
    end.finishReason.unified === "stop" && (CUT.test(native) || FILTERED.test(native))
      ? { unified: "other", raw: native }
      : end.finishReason;
  // xAI, and Google's compatible address, count thinking only in the total.
  const { total_tokens = 0, prompt_tokens = total_tokens } =
    bodies.findLast((body) => body.usage)?.usage ?? {};
  const fromOpenAi = (providerMetadata?.openai?.logprobs as unknown as TokenLogprob[][] | undefined)?.flat();
  const logprobs = fromOpenAi ?? bodies.flatMap((body) => body.choices?.[0]?.logprobs?.content ?? []);
  return {
    text,
    reasoning,
    finishReason: toFinishReason(finishReason.unified, finishReason.raw, text),
    rawFinishReason: finishReason.raw,
    error: bodies.map((body) => body.error ?? body.choices?.[0]?.error).find(Boolean),
    servedBy: modelId ?? bodies[0]?.modelVersion,
    logprobs: logprobs.length > 0 ? logprobs.map(({ token, logprob }) => ({ token, logprob })) : undefined,
    warnings: isFromOllama(bodies[0]) ? [OLLAMA_WARNING] : [],
    usage: {
      // Some servers fill in zeros for what they do not count.
      inputTokens: usage.inputTokens.total || undefined,
      outputTokens: Math.max(usage.outputTokens.total ?? 0, total_tokens - prompt_tokens) || undefined,
      cachedInputTokens: usage.inputTokens.cacheRead,
      reasoningTokens: usage.outputTokens.reasoning,
    },
  };
}

/**
 * One attempt, through the AI SDK's provider interface. `generateText` would validate the whole conversation on
 * every call, which costs ten times the call itself and limits how many episodes one thread can serve.
 */
export async function askSdk(
  model: CurrentSdkModel,
  call: SdkCall,
  { onText, onReasoning, onOllama }: BackendRequest,
): Promise<SdkReply> {
  if (!onText) {
    const result = await model.doGenerate(call);
    const { content, request, response, warnings } = result;
    const joined = (type: "text" | "reasoning") =>
      content.map((part) => (part.type === type ? part.text : "")).join("");
    const body: RawBody = response?.body ?? {};
    const reply = toReply(joined("text"), joined("reasoning"), result, [body], response?.modelId);
    if (isFromOllama(body)) await onOllama?.(reply.usage);
    return { reply, sdkWarnings: warnings ?? [], sentBody: request?.body, headers: response?.headers };
  }

  const { stream, request, response } = await model.doStream(call);
  const bodies: RawBody[] = [];
  let sdkWarnings: Result["warnings"] = [];
  let modelId: string | undefined;
  let text = "";
  let reasoning = "";
  for await (const part of stream) {
    if (part.type === "error") throw part.error;
    if (part.type === "stream-start") sdkWarnings = part.warnings;
    if (part.type === "response-metadata") modelId = part.modelId ?? modelId;
    if (part.type === "raw") {
      bodies.push(part.rawValue ?? {});
      if (bodies.length === 1 && isFromOllama(bodies[0])) await onOllama?.();
    }
    if (part.type === "reasoning-delta" && part.delta) {
      reasoning += part.delta;
      onReasoning?.(part.delta);
    }
    if (part.type === "text-delta" && part.delta) {
      text += part.delta;
      onText(part.delta);
    }
    if (part.type !== "finish") continue;
    if (part.finishReason.unified === "other" && part.finishReason.raw === undefined) break;
    return {
      reply: toReply(text, reasoning, part, bodies, modelId),
      sdkWarnings,
      sentBody: request?.body,
      headers: response?.headers,
    };
  }
  throw new Error("the reply broke off");
}
