import { AGENTS, type AgentDefinition } from "../../agents/index.js";
import { modelSettings, optionName, type PlaySettings, resolvePlay } from "../../evaluation/index.js";
import { openModel, parseModelName } from "../../models/index.js";
import { refusal } from "../http/api-error.js";
import type { PlayerChoice } from "./schemas.js";

export const searches = ({ options = [] }: AgentDefinition) => options.map(optionName).includes("seconds");

/** A browser may name a provider's model, but never an address: the server's key would be sent there. */
export function mayName(name: string, configured: string | undefined): boolean {
  try {
    return name === configured || !parseModelName(name).url;
  } catch {
    // A run may record a model of the user's own, whose name is no provider's.
    return false;
  }
}

export async function chooseModel(wanted: string | undefined, configured: string | undefined) {
  const name = wanted ?? configured;
  if (!name) {
    throw refusal(
      400,
      "This agent needs a model. Name one, such as ollama:llama3.2, or restart the server with --model.",
    );
  }
  if (!mayName(name, configured)) {
    throw refusal(
      400,
      "Write the model as openai:NAME, anthropic:NAME, google:NAME or ollama:NAME. A model's address cannot be set from the browser: restart the server with --model.",
    );
  }
  await openModel(name);
  return name;
}

/** The settings for a browser's choice. An agent that goes on with its own episode keeps its `recorded` options. */
export async function choosePlayer(
  { agent, model, maxSteps, seconds }: PlayerChoice,
  configuredModel: string | undefined,
  recorded?: PlaySettings,
): Promise<PlaySettings> {
  if (!Object.hasOwn(AGENTS, agent)) {
    throw refusal(400, `There is no agent "${agent}". Choose from: ${Object.keys(AGENTS).join(", ")}.`);
  }
  const kept = recorded?.agent === agent ? recorded : undefined;
  const { usesModel, mayUseModel } = AGENTS[agent];
  const { plannerModel, ...keptOptions } = kept?.agentOptions ?? {};
  const keepsPlanner = typeof plannerModel === "string" && mayName(plannerModel, configuredModel);
  const { settings } = await resolvePlay({
    agent,
    maxSteps,
    agentOptions: { ...keptOptions, ...(keepsPlanner && { plannerModel }), ...(seconds && { seconds }) },
    model: usesModel || (mayUseModel && model) ? await chooseModel(model, configuredModel) : undefined,
    ...modelSettings(kept ?? {}),
    onEnd: kept && (kept.onEnd ?? "stop"),
    oneLine: recorded?.oneLine,
    includeValidActions: recorded?.includeValidActions,
  });
  return settings;
}
