import type { AgentDefinition } from "./definition.js";
import { explorer } from "./explorer/definition.js";
import { baseline, llm } from "./llm/definition.js";
import { chat, random, randomValid } from "./simple-definitions.js";

/** The built-in agents, by the name that `--agent` takes. */
export const AGENTS: Readonly<Record<string, AgentDefinition>> = {
  explorer,
  random,
  "random-valid": randomValid,
  chat,
  baseline,
  llm,
};

export const DEFAULT_AGENT = "explorer";
