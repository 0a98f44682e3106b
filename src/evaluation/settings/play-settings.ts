import type { OnEnd } from "../../agents/agent.js";
import { checkChoice } from "../../agents/parse-option.js";
import { DEFAULT_AGENT } from "../../agents/registry.js";
import { DEFAULT_MAX_STEPS } from "../../environment/index.js";
import { type ModelOptions, nameOfModel, parseModelName, REASONING_EFFORTS } from "../../models/index.js";
import type { PlaySettings } from "../files/formats.js";
import { hashFiles, moduleFiles } from "../own/own-files.js";
import { isCampaign } from "../tasks/campaign-name.js";
import type { EpisodeRequest } from "./episode-request.js";
import { agentOptions, findAgent, loadAgent } from "./load-agent.js";
import { protocolName, withProtocol } from "./protocols.js";

export const ON_END: readonly OnEnd[] = ["stop", "continue", "restart"];

type ModelSettings = Pick<
  EpisodeRequest,
  | "temperature"
  | "topP"
  | "maxOutputTokens"
  | "reasoningEffort"
  | "samplingSeed"
  | "logprobs"
  | "contextTokens"
>;

/** Those of the options that decide what a model answers. */
export function modelSettings(options: ModelSettings): ModelSettings {
  const {
    temperature,
    topP,
    maxOutputTokens,
    reasoningEffort: effort,
    samplingSeed,
    logprobs,
    contextTokens,
  } = options;
  const reasoningEffort = effort && checkChoice(effort, REASONING_EFFORTS);
  return { temperature, topP, maxOutputTokens, reasoningEffort, samplingSeed, logprobs, contextTokens };
}

/** With one seed for all, trials of one game seed would be one sample, counted many times. */
export function samplingOf(settings: ModelSettings, trial = 0): ModelOptions {
  const { samplingSeed, ...rest } = modelSettings(settings);
  return { ...rest, seed: samplingSeed === undefined ? undefined : samplingSeed + trial };
}

/** What is recorded of the model, in a run that has one. */
export function withModel(options: EpisodeRequest) {
  const model = nameOfModel(options.model);
  if (typeof options.model !== "object") parseModelName(model);
  return { model, ...modelSettings(options) };
}

/** Loads the agent and fills in every default, so that what is recorded is what was used. */
export async function resolvePlay(given: EpisodeRequest, games: readonly string[] = []) {
  const options = withProtocol(given);
  const { agent: source = DEFAULT_AGENT, includeValidActions = false, protocol, samplingSeed } = options;
  const definition = findAgent(source);
  const agent = await loadAgent(source, options.agentOptions, options.timeoutSeconds);
  const own = definition ? undefined : hashFiles(agent.files ?? (await moduleFiles(source)));
  const usesModel = definition
    ? definition.usesModel || (definition.mayUseModel && options.model)
    : options.model || process.env.LANTHORN_MODEL;
  const maxSteps = options.maxSteps ?? definition?.maxSteps ?? DEFAULT_MAX_STEPS;
  const onEnd = checkChoice(options.onEnd ?? agent.onEnd ?? "stop", ON_END);

  const settings: PlaySettings = {
    agent: definition ? source.trim().toLowerCase() : agent.name,
    ...(own && { agentSha256: own.sha256, agentImports: own.imports }),
    agentOptions: definition ? agentOptions(definition, options.agentOptions ?? {}) : {},
    aids: [...new Set([...(agent.aids ?? []), ...(includeValidActions ? ["validActions"] : [])])].sort(),
    ...(usesModel || games.some(isCampaign) ? withModel(options) : { samplingSeed }),
    maxSteps: Number.isFinite(maxSteps) ? maxSteps : null,
    includeValidActions,
    ...(onEnd !== "stop" && { onEnd }),
    ...(options.oneLine && { oneLine: true }),
    ...(protocol && { protocol: protocolName(protocol) }),
  };
  return { agent, definition, settings };
}
