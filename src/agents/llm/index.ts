// What other doors share with the llm and baseline agents: their instructions, and the texts of their tools.
export { actionText, exploredText, inventoryText, memoryText } from "./baseline/tool-texts.js";
export { resolveOptions } from "./options.js";
export { systemPrompt } from "./prompt/system-prompt.js";
export { DEFAULT_PROMPTS, fill } from "./prompts.js";
