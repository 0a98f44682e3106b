import type { ReasoningEffort, Sampling } from "../../model.js";
import type { SdkCall } from "./sdk-types.js";

export type Vendor = "openai" | "anthropic" | "google" | "compatible" | "other";

/** For the models that take a number of tokens to think in, and no level. */
const BUDGETS = { none: 0, minimal: 1024, low: 2048, medium: 8192, high: 16_384, xhigh: 24_576 };
const CLAUDE_WITH_BUDGET = /claude-3|-4-[015](\D|$)|-4-20\d{6}/;

function anthropicThinking(id: string, effort: ReasoningEffort) {
  if (effort === "none") return { thinking: { type: "disabled" } };
  if (CLAUDE_WITH_BUDGET.test(id)) return { thinking: { type: "enabled", budgetTokens: BUDGETS[effort] } };
  return { thinking: { type: "adaptive" }, effort: effort === "minimal" ? "low" : effort };
}

function googleThinking(id: string, effort: ReasoningEffort) {
  if (/gemini-2/.test(id)) return { thinkingBudget: BUDGETS[effort], includeThoughts: effort !== "none" };
  return { thinkingLevel: effort === "none" ? "minimal" : effort, includeThoughts: true };
}

/** The settings that the AI SDK has no way to pass to a vendor of providers. */
export const LACKING: Record<Vendor, readonly (keyof Sampling)[]> = {
  openai: [],
  compatible: [],
  anthropic: ["logprobs"],
  google: ["logprobs"],
  other: ["logprobs", "reasoningEffort"],
};

/** The strict modes of OpenAI's API refuse schemas with optional fields. Replies are checked here anyway. */
export function providerOptions(
  vendor: Vendor,
  { provider, modelId }: { provider: string; modelId: string },
  { reasoningEffort, logprobs }: Sampling,
  schemaAsTool: boolean,
): SdkCall["providerOptions"] {
  switch (vendor) {
    case "openai":
      // The Responses API keeps every conversation unless it is told not to.
      return {
        openai: {
          strictJsonSchema: false,
          store: false,
          reasoningEffort,
          logprobs: logprobs ? 1 : undefined,
        },
      };
    case "compatible":
      return {
        [provider.split(".")[0]]: {
          strictJsonSchema: false,
          reasoningEffort,
          logprobs: logprobs || undefined,
        },
      };
    case "anthropic":
      return {
        anthropic: {
          structuredOutputMode: schemaAsTool ? "jsonTool" : "auto",
          ...(reasoningEffort && anthropicThinking(modelId, reasoningEffort)),
        },
      };
    case "google":
      return reasoningEffort && { google: { thinkingConfig: googleThinking(modelId, reasoningEffort) } };
    case "other":
      return undefined;
  }
}

export function vendorOf({ provider }: { provider: string }): Vendor {
  if (/anthropic/.test(provider)) return "anthropic";
  if (/^(openai|azure)\./.test(provider)) return "openai";
  if (/^google\./.test(provider)) return "google";
  return provider.endsWith(".chat") ? "compatible" : "other";
}
