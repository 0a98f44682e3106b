import { existsSync } from "node:fs";
import { basename, extname } from "node:path";
import type { Agent } from "../../agents/agent.js";
import type { AgentDefinition, AgentOption, AgentOptions } from "../../agents/definition.js";
import { AGENTS } from "../../agents/registry.js";
import { importDefault } from "../own/import-default.js";

export interface LoadedAgent extends Agent {
  /** The files that a Python agent is made of. */
  readonly files?: readonly string[];
  /** Ends the processes of a Python agent's unfinished episodes. */
  close?(): void;
}

export const findAgent = (name: string): AgentDefinition | undefined =>
  Object.entries(AGENTS).find(([known]) => known === name.trim().toLowerCase())?.[1];

/** `--search-moves <n>` is `searchMoves`. */
export const optionName = ({ flags }: AgentOption) =>
  flags
    .replace(/^.*?--(?:no-)?([\w-]+).*$/, "$1")
    .replace(/-(\w)/g, (_, letter: string) => letter.toUpperCase());

/** The options that this agent declares, with their defaults. */
export function agentOptions({ options = [] }: AgentDefinition, given: AgentOptions): AgentOptions {
  return Object.fromEntries(
    options.map((option) => [optionName(option), given[optionName(option)] ?? option.default]),
  );
}

/** A built-in agent by its name, or by its path the default export of a module or the `Agent` of a Python file. */
export async function loadAgent(
  name: string,
  options: AgentOptions = {},
  timeoutSeconds?: number,
): Promise<LoadedAgent> {
  const definition = findAgent(name);
  if (definition) return definition.create(agentOptions(definition, options));
  if (!extname(name) || !existsSync(name)) {
    const known = Object.keys(AGENTS).join(", ");
    throw new Error(
      `There is no agent or file "${name}". Use ${known}, or a module such as ./my-agent.js or ./agent.py.`,
    );
  }
  if (extname(name).toLowerCase() === ".py")
    return (await import("../python/python-agent.js")).loadPythonAgent(name, timeoutSeconds);
  const agent = (await importDefault(name, "agent")) as Partial<Agent> | undefined;
  if (typeof agent?.start !== "function") {
    throw new Error(
      `${name} must export by default an agent: { name, start() { return { act(view) { … } } } }.`,
    );
  }
  const { name: ownName = basename(name, extname(name)), aids, onEnd, playsOutWhenStopped } = agent;
  return { name: ownName, aids, onEnd, playsOutWhenStopped, start: agent.start.bind(agent) };
}
