export type * from "./agent.js";
export { CHAT_SYSTEM_PROMPT, type ChatOptions, chatAgent } from "./chat.js";
export type * from "./definition.js";
export type * from "./explorer/exploration.js";
export { type ExploreOptions, explore } from "./explorer/explore.js";
export { type ExplorerOptions, explorerAgent } from "./explorer/explorer-agent.js";
export { randomAgent, randomValidAgent } from "./random.js";
export { AGENTS, DEFAULT_AGENT } from "./registry.js";
