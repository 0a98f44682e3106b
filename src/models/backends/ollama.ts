import { createInterface } from "node:readline";
import { httpRequest } from "../../files/http.js";
import { estimatePrompt, type Sampling, type TokenLogprob } from "../model.js";
import { ModelError } from "../model-error.js";
import {
  type Backend,
  type BackendRequest,
  notSent,
  outputBound,
  type RawReply,
  variable,
  withoutUndefined,
} from "./backend.js";
import { alternating } from "./messages.js";
import { askServer, jsonHeaders, LARGEST_ANSWER } from "./model-fetch.js";

/** Ollama's own default is 4,096 on most machines, and a model's whole context may not fit in memory. */
const USUAL_CONTEXT = 16_384;
const FIRST_THAT_REFUSES_LONG_PROMPTS = "0.12.6";

interface Shown {
  parameters?: string;
  capabilities?: string[];
  model_info?: Record<string, unknown>;
}

interface Chunk {
  error?: string;
  model?: string;
  message?: { content?: string; thinking?: string };
  logprobs?: TokenLogprob[];
  done?: boolean;
  done_reason?: string;
  prompt_eval_count?: number;
  eval_count?: number;
}

async function describe(origin: string, model: string, key: string | undefined, wanted?: number) {
  const [shown, about] = await Promise.all([
    askServer<Shown>(`${origin}/api/show`, key, { model }),
    askServer<{ version?: string }>(`${origin}/api/version`, key),
  ]);
  const info = shown?.model_info ?? {};
  const architecture = info["general.architecture"];
  const trained = Number(info[`${architecture}.context_length`]) || Number.POSITIVE_INFINITY;
  const configured = Number(
    /^num_ctx\s+(\d+)/m.exec(shown?.parameters ?? "")?.[1] ?? variable("OLLAMA_CONTEXT_LENGTH"),
  );
  const allocated = Math.min(trained, wanted ?? (configured || USUAL_CONTEXT));
  const refuses =
    (about?.version ?? "0").localeCompare(FIRST_THAT_REFUSES_LONG_PROMPTS, "en", { numeric: true }) >= 0;
  return {
    known: Boolean(shown?.model_info ?? shown?.capabilities ?? shown?.parameters),
    allocated,
    // An older server cuts in silence, so it gets only prompts that would fit at twice their estimate.
    usable: refuses ? allocated : allocated >> 1,
    thinks: shown?.capabilities?.includes("thinking") ?? true,
    hasLevels: architecture === "gptoss",
  };
}

/** Keeps a prompt from a server that would cut it. */
export function requireRoom(request: BackendRequest, contextTokens: number, advice = "") {
  const needed = estimatePrompt(request);
  if (needed <= contextTokens) return;
  const cause = `the prompt is too long: about ${needed} tokens, with room for ${contextTokens}${advice}`;
  throw new ModelError("context", cause, { contextTokens });
}

async function readChunks(
  body: NodeJS.ReadableStream,
  { onText, onReasoning }: BackendRequest,
): Promise<RawReply> {
  let text = "";
  let reasoning = "";
  const logprobs: TokenLogprob[] = [];
  for await (const line of createInterface({ input: body })) {
    if (!line) continue;
    const { message: { content = "", thinking = "" } = {}, ...chunk }: Chunk = JSON.parse(line);
    if (chunk.error) throw { message: chunk.error };
    text += content;
    reasoning += thinking;
    for (const { token, logprob } of chunk.logprobs ?? []) logprobs.push({ token, logprob });
    if (thinking) onReasoning?.(thinking);
    if (content) onText?.(content);
    if (!chunk.done) continue;
    const { done_reason: reason = "stop" } = chunk;
    return {
      text,
      reasoning,
      finishReason: reason === "stop" || reason === "length" ? reason : "error",
      rawFinishReason: reason,
      servedBy: chunk.model,
      logprobs: logprobs.length > 0 ? logprobs : undefined,
      usage: { inputTokens: chunk.prompt_eval_count, outputTokens: chunk.eval_count },
    };
  }
  throw new Error("the reply broke off");
}

/** Ollama's own API. Its `/v1` cuts a long prompt in silence, and replaces the model's sampling with its own. */
export async function ollamaBackend(
  origin: string,
  model: string,
  keyVariable: string,
  wantedContext?: number,
): Promise<Backend> {
  const key = variable(keyVariable);
  let about = await describe(origin, model, key, wantedContext);

  async function call(request: BackendRequest): Promise<RawReply> {
    if (!about.known) about = await describe(origin, model, key, wantedContext);
    backend.contextTokens = about.usable;
    if (about.usable < about.allocated) requireRoom(request, about.usable);
    const { system, temperature, topP, seed, stopSequences, logprobs, reasoningEffort: effort } = request;
    const reasoningEffort =
      about.thinks && (about.hasLevels ? /^(low|medium|high)$/.test(effort ?? "") : effort === "none")
        ? effort
        : undefined;
    const maxOutputTokens = outputBound(request);
    const settings: Sampling = {
      temperature,
      topP,
      seed,
      stopSequences,
      logprobs,
      maxOutputTokens,
      reasoningEffort,
    };
    const body = JSON.stringify({
      model,
      messages: [...(system ? [{ role: "system", content: system }] : []), ...alternating(request.messages)],
      stream: request.onText !== undefined,
      format: request.jsonSchema,
      think: reasoningEffort === "none" ? false : reasoningEffort,
      logprobs,
      truncate: false,
      shift: false,
      options: {
        temperature,
        top_p: topP,
        seed,
        stop: stopSequences,
        num_predict: maxOutputTokens,
        num_ctx: about.allocated,
      },
    });
    const answer = await httpRequest(`${origin}/api/chat`, {
      method: "POST",
      headers: jsonHeaders(key),
      body,
      signal: request.signal,
      maxBytes: LARGEST_ANSWER,
    });
    const { statusCode, headers: responseHeaders } = answer;
    if (statusCode !== 200) throw { statusCode, responseHeaders, responseBody: await answer.body.text() };
    const reply = await readChunks(answer.body, request).finally(() =>
      answer.body.on("error", () => {}).resume(),
    );
    const warnings = effort && !reasoningEffort ? [notSent("reasoningEffort")] : undefined;
    return { ...reply, settings: withoutUndefined(settings), warnings };
  }
  const backend: Backend = { call, keyVariable, contextTokens: about.known ? about.usable : undefined };
  return backend;
}
