import { type Command, Option } from "commander";
import type { AgentOption, AgentOptions } from "../../agents/definition.js";
import { checkChoice, numberBetween, wholeNumber } from "../../agents/parse-option.js";
import { AGENTS, DEFAULT_AGENT } from "../../agents/registry.js";
import type { EpisodeRequest } from "../../evaluation/settings/episode-request.js";
import { findAgent, optionName } from "../../evaluation/settings/load-agent.js";
import { modelSettings, ON_END } from "../../evaluation/settings/play-settings.js";
import { protocolName, withProtocol } from "../../evaluation/settings/protocols.js";
import { isCampaign } from "../../evaluation/tasks/campaign-name.js";
import { REASONING_EFFORTS } from "../../models/model.js";
import { parsed } from "../parsed.js";

/** Each agent's options once, with the agents that declare it. */
function declaredOptions() {
  const declared = new Map<string, { option: AgentOption; agents: string[] }>();
  for (const [agent, { options = [] }] of Object.entries(AGENTS)) {
    for (const option of options) {
      const { agents = [] } = declared.get(optionName(option)) ?? {};
      declared.set(optionName(option), { option, agents: [...agents, agent] });
    }
  }
  return declared;
}

/** The options that `run` and `eval` share. */
export function addEpisodeOptions(command: Command): Command {
  command
    .option(
      "--agent <name>",
      `one of the agents below, or your own: ./my-agent.js or ./agent.py (default: ${DEFAULT_AGENT})`,
    )
    .option("--env <file>", "your own environment, such as ./mine.mjs, in place of games")
    .option(
      "--protocol <name>",
      "take the options that are not given from a published setting: tales",
      parsed(protocolName),
    )
    .option(
      "--max-steps <n>",
      "steps in an episode (default: 100, unless the agent searches)",
      parsed(wholeNumber(1)),
    )
    .option("--include-valid-actions", "list the valid actions in every observation")
    .option(
      "--on-end <choice>",
      "when the game ends with steps left: stop, continue or restart (default: continue for llm, else stop)",
      parsed((text) => checkChoice(text, ON_END)),
    )
    .option("--one-line", "a move of several lines, or with no command, costs a step and is not played")
    .optionsGroup("Model options:")
    .option(
      "--model <provider:name>",
      "openai:, anthropic:, google:, ollama: or compatible:NAME@URL (default: LANTHORN_MODEL)",
    )
    .option(
      "--temperature <t>",
      "sampling temperature (default: the provider's)",
      parsed(numberBetween(0, 2)),
    )
    .option("--top-p <p>", "sample from this share of the probability", parsed(numberBetween(0, 1)))
    .option(
      "--sampling-seed <n>",
      "the seed of the model and the agent; trial i uses it plus i",
      parsed(wholeNumber(0, 2e9)),
    )
    .option(
      "--reasoning-effort <level>",
      `how long the model thinks: ${REASONING_EFFORTS.join(", ")}`,
      parsed((text) => checkChoice(text, REASONING_EFFORTS)),
    )
    .option("--logprobs", "record the log-probability of each token of a reply")
    .option("--context-tokens <n>", "the size of the model's context", parsed(wholeNumber(1)))
    .option("--max-output-tokens <n>", "the longest reply", parsed(wholeNumber(1)))
    .option("--max-tokens-total <n>", "stop once this many tokens are used", parsed(wholeNumber(1)))
    .option(
      "--timeout <seconds>",
      "for one attempt at a call (default: 120), and for the silence of your own agent or environment (default: 600)",
      parsed(numberBetween(0.01, 86_400)),
    )
    .option("--retries <n>", "further attempts at a call (default: 5)", parsed(wholeNumber(0, 100)));

  for (const { option, agents } of declaredOptions().values()) {
    const brief = option.default !== undefined && /^[\w.,-]{1,20}$/.test(String(option.default));
    const added = new Option(
      option.flags,
      `${option.description}${brief ? ` (default: ${option.default})` : ""}`,
    );
    command.addOption(added.helpGroup(`Options of ${agents.join(" and ")}:`));
    if (option.parse) added.argParser(parsed(option.parse));
  }
  const agents = Object.entries(AGENTS).map(
    ([name, { description }]) => `\n  ${name.padEnd(14)}${description}`,
  );
  return command.addHelpText("after", `\nAgents:${agents.join("")}`);
}

/** What was typed, with a notice for each option that the chosen agent has no use for. */
export function readEpisodeOptions(
  command: Command,
): EpisodeRequest & { maxTokensTotal?: number; env?: string } {
  const {
    model,
    maxTokensTotal,
    timeout,
    retries,
    maxSteps,
    includeValidActions,
    onEnd,
    oneLine,
    protocol,
    env,
  } = command.opts();
  const { agent = DEFAULT_AGENT } = withProtocol({ protocol, agent: command.opts().agent });
  const given = [...declaredOptions()].filter(([name]) => command.getOptionValueSource(name) === "cli");
  const unused = given
    .filter(([, { agents }]) => !agents.includes(agent.trim().toLowerCase()))
    .map(([, { option }]) => option.flags.split(" ")[0]);
  const definition = findAgent(agent);
  const narrated = env || [...command.args, ...(command.opts().games ?? [])].some(isCampaign);
  if (model && definition && !definition.usesModel && !definition.mayUseModel && !narrated)
    unused.push("--model");
  for (const flag of unused)
    console.error(`The agent ${agent} has no use for ${flag}; choose one with --agent.`);
  if (!model && definition?.mayUseModel && given.some(([name]) => name === "maxCalls"))
    console.error("--max-calls has no effect without --model.");

  const agentOptions: AgentOptions = Object.fromEntries(
    given.map(([name]) => [name, command.getOptionValue(name)]),
  );
  return {
    agent,
    agentOptions,
    model,
    ...modelSettings(command.opts()),
    maxTokensTotal,
    timeoutSeconds: timeout,
    retries,
    maxSteps,
    includeValidActions,
    onEnd,
    oneLine,
    protocol,
    env,
  };
}
