import type { Sampling } from "../model.js";
import { notSent } from "./backend.js";
import type { SdkReply } from "./sdk/sdk-reply.js";

/** Where the providers' protocols put each setting that the AI SDK may change on the way. */
const PLACES: Record<keyof Sampling, string[]> = {
  temperature: ["temperature"],
  topP: ["top_p", "topP"],
  maxOutputTokens: ["max_tokens", "max_completion_tokens", "max_output_tokens", "maxOutputTokens"],
  reasoningEffort: ["reasoning_effort", "effort", "thinkingLevel"],
  seed: [],
  stopSequences: [],
  logprobs: [],
};

type Body = Record<string, unknown> & {
  generationConfig?: { thinkingConfig?: object };
  reasoning?: object;
  output_config?: object;
};

/** What was really sent of the `given` settings, and a warning wherever that is not what was `asked`. */
export function sentSettings(asked: Sampling, given: Sampling, { sentBody, sdkWarnings }: SdkReply) {
  // Only the compatible provider gives its body as text, and it changes no setting.
  const body = (typeof sentBody === "object" ? (sentBody as Body) : undefined) ?? {};
  const { generationConfig, reasoning, output_config } = body;
  const fields: Record<string, unknown> = {
    ...body,
    ...generationConfig,
    ...generationConfig?.thinkingConfig,
    ...reasoning,
    ...output_config,
  };
  const unsupported = sdkWarnings.flatMap((warning) =>
    warning.type === "unsupported"
      ? warning.feature.replace(/^.*\.(thinking|effort)$/, "reasoningEffort")
      : [],
  );
  const settings: Record<string, unknown> = {};
  const warnings: string[] = [];
  for (const name of Object.keys(PLACES) as (keyof Sampling)[]) {
    const found = PLACES[name].map((place) => fields[place]).find((value) => value != null);
    const sent = found ?? (unsupported.includes(name) ? undefined : given[name]);
    if (sent !== undefined) settings[name] = sent;
    if (asked[name] === undefined || asked[name] === false || sent === asked[name]) continue;
    warnings.push(
      sent === undefined
        ? notSent(name)
        : `${name} was sent as ${sent}, not ${asked[name]}, to suit this model.`,
    );
  }
  return { settings: settings as Sampling, warnings };
}
