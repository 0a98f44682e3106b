import {
  codeBlockExtractor,
  firstExtractor,
  lastLineExtractor,
  tagExtractor,
} from "../environment/extractors.js";
import { CHAT_SYSTEM_PROMPT, chatAgent } from "./chat.js";
import type { AgentDefinition } from "./definition.js";

export const random: AgentDefinition = {
  description: "draws from the directions and a few fixed commands",
  create: async () => (await import("./random.js")).randomAgent,
};

export const randomValid: AgentDefinition = {
  description: "draws from the valid actions",
  create: async () => (await import("./random.js")).randomValidAgent,
};

export const chat: AgentDefinition = {
  description: "a plain chat model, with no aids",
  usesModel: true,
  options: [
    { flags: "--system-prompt <text>", description: "the system prompt", default: CHAT_SYSTEM_PROMPT },
  ],
  create: async ({ systemPrompt }) =>
    chatAgent({
      systemPrompt: String(systemPrompt),
      extractor: firstExtractor(tagExtractor(), codeBlockExtractor(), lastLineExtractor()),
    }),
};
