import type { ModelRequest, Sampling } from "../../model.js";
import { outputBound, withoutUndefined } from "../backend.js";
import { alternating, filled } from "../messages.js";
import { OPTIONAL_SETTINGS, type Refused, schemaFeature } from "../refused-features.js";
import { withFewOptionals } from "./few-optionals.js";
import { LACKING, providerOptions, type Vendor, vendorOf } from "./provider-options.js";
import type { CurrentSdkModel, SdkCall } from "./sdk-types.js";

/** Claude's names at OpenRouter and other gateways. */
const CLAUDE = /^(~?anthropic\/)?claude-/;
const EPHEMERAL = { type: "ephemeral" };

/** The compatible provider adds its options to the message, and so the marked block replaces the plain text. */
const cached = (text: string) => ({
  anthropic: { cacheControl: EPHEMERAL },
  openaiCompatible: { content: [{ type: "text", text, cache_control: EPHEMERAL }] },
});

function toPrompt(
  { system, messages, stableMessages = messages.length - 1 }: ModelRequest,
  marksCache: boolean,
): SdkCall["prompt"] {
  // Anthropic joins neighbours itself, and finds an earlier call's cache only where a block ends.
  const turns = (marksCache ? messages : alternating(messages)).map(({ role, content }, index) => {
    const text = filled(content);
    const providerOptions = marksCache && index === stableMessages - 1 ? cached(text) : undefined;
    // Of a user's message the compatible provider reads the part's options, and of a reply the message's.
    return { role, content: [{ type: "text" as const, text, providerOptions }], providerOptions };
  });
  return system
    ? [
        { role: "system", content: system, providerOptions: marksCache ? cached(system) : undefined },
        ...turns,
      ]
    : turns;
}

function toSettings(request: ModelRequest, vendor: Vendor, refused: Refused): Sampling {
  const maxOutputTokens = refused.has("bound") ? request.maxOutputTokens : outputBound(request);
  const settings: Record<string, unknown> = { maxOutputTokens };
  for (const name of Object.keys(OPTIONAL_SETTINGS) as (keyof Sampling)[]) {
    if (!refused.has(name) && !LACKING[vendor].includes(name)) settings[name] = request[name];
  }
  return withoutUndefined(settings);
}

/** A request in the AI SDK's form, without the features that the server has refused. */
export function toSdkCall(model: CurrentSdkModel, request: ModelRequest, refused: Refused) {
  const vendor = vendorOf(model);
  const isAnthropic = vendor === "anthropic";
  const isClaude = isAnthropic || CLAUDE.test(model.modelId);
  const settings = toSettings(request, vendor, refused);

  let { system, messages, jsonSchema: schema } = request;
  let responseFormat: SdkCall["responseFormat"];
  const unenforced = schema !== undefined && refused.size > 0 && refused.has(schemaFeature(schema));
  if (schema && unenforced && !isAnthropic) {
    const instruction = `Answer with one JSON object, and nothing else, that follows this JSON Schema:\n${JSON.stringify(schema)}`;
    system = system ? `${system}\n\n${instruction}` : instruction;
    responseFormat = refused.has("json_object") ? undefined : { type: "json" };
  } else if (schema) {
    if (isClaude && !unenforced) schema = withFewOptionals(schema) as object;
    responseFormat = { type: "json", schema };
  }
  if (system && refused.has("system")) {
    messages = [{ role: "user", content: system }, ...messages];
    system = undefined;
  }

  const { reasoningEffort: _, logprobs: __, ...common } = settings;
  const call: SdkCall = {
    ...common,
    prompt: toPrompt({ ...request, system, messages }, isClaude && !refused.has("cache_control")),
    responseFormat,
    providerOptions: providerOptions(vendor, model, settings, unenforced),
    abortSignal: request.signal,
    includeRawChunks: request.onText !== undefined,
  };
  return { call, settings, hasBlanks: schema !== request.jsonSchema, unenforced };
}
