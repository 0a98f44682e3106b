export type * from "./agent.js";
export { CHAT_SYSTEM_PROMPT, type ChatOptions, chatAgent } from "./chat.js";
export type * from "./definition.js";
export { randomAgent, randomValidAgent } from "./random.js";
export { AGENTS, DEFAULT_AGENT } from "./registry.js";
