import { readUserText } from "../../files/read-user-text.js";
import type { AgentDefinition, AgentOption } from "../definition.js";
import { checkChoice, commaList, wholeNumber } from "../parse-option.js";
import { DEFAULTS, GRADED_SIZES, HISTORIES, PARTS, PLACE_KEYS } from "./options.js";
import { withOverrides } from "./prompts.js";

const LARGEST_FILE_MB = 1;

const prompts: AgentOption = {
  flags: "--prompts <file>",
  description: "a JSON file that overrides any of the prompts",
  parse(file) {
    const overrides = JSON.parse(readUserText(file, LARGEST_FILE_MB));
    withOverrides(overrides);
    return overrides;
  },
};

const count = (flag: string, description: string, usual: number): AgentOption => ({
  flags: `${flag} <n>`,
  description,
  parse: wholeNumber(1),
  default: usual,
});

/** It has no recorded default, since giving it chooses the graded history. */
const size = (flag: string, description: string, usual: number): AgentOption => ({
  flags: `${flag} <n>`,
  description: `graded history: ${description} (default: ${usual})`,
  parse: wholeNumber(),
});

export const llm: AgentDefinition = {
  description: "a language model with free senses, a full memory, a map and a planner",
  usesModel: true,
  parts: PARTS,
  options: [
    {
      flags: "--without <parts>",
      description: `switch off any of ${PARTS.join(", ")}`,
      parse: (text) => commaList(text).map((part) => checkChoice(part, PARTS)),
    },
    {
      flags: "--history <kind>",
      description: "full, or graded: only the latest moves (default: full)",
      parse: (text) => checkChoice(text, HISTORIES),
    },
    {
      flags: "--context-budget <tokens>",
      description: "the longest prompt (default: what the model's context holds)",
      parse: wholeNumber(1_000),
    },
    size("--history-moves", "moves shown", GRADED_SIZES.historyMoves),
    size("--recent-moves", "the newest moves, which keep --recent-chars", GRADED_SIZES.recentMoves),
    size("--recent-chars", "characters kept of a recent result", GRADED_SIZES.recentChars),
    size("--older-moves", "moves up to this far back keep --older-chars", GRADED_SIZES.olderMoves),
    size("--older-chars", "characters kept of an older result", GRADED_SIZES.olderChars),
    {
      flags: "--place-key <key>",
      description: "key the history of a place by its room or by its look text",
      parse: (text) => checkChoice(text, PLACE_KEYS),
      default: DEFAULTS.placeKey,
    },
    { flags: "--planner-model <provider:name>", description: "the planner's model (default: --model)" },
    count("--plan-every", "steps between plans", DEFAULTS.planEvery),
    count("--stall-after", "plan early after this many steps with no progress", DEFAULTS.stallAfter),
    { flags: "--valid-actions", description: "show the valid actions in the prompt" },
    { flags: "--undo", description: "take back a move that loses the game" },
    { flags: "--notes", description: "carry the map, the best path and notes from one trial to the next" },
    prompts,
  ],
  create: async (options) => (await import("./llm-agent.js")).llmAgent(options),
};

export const baseline: AgentDefinition = {
  description: "a language model with tools and a three-move memory, to compare llm with",
  usesModel: true,
  options: [prompts],
  create: async (options) => (await import("./baseline/baseline-agent.js")).baselineAgent(options),
};
