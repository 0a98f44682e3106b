import type { Model } from "../../../models/index.js";
import { LONGEST_GRADED_PROMPT } from "../history/graded-history.js";
import { keepsAll, type Settings } from "../options.js";

/** Games' prose takes about four characters a token. Maps and commands take fewer. */
const CHARACTERS_A_TOKEN = 3.3;
/** For a model whose context is unknown, and the most by default for any: longer prompts cost more than they help. */
const USUAL_TOKENS = 64_000;
/** The rest of a context is for the reply. */
const PROMPT_SHARE = 0.8;
const SITUATION_SHARE = 0.4;
const LONGEST_SITUATION = 8_000;
export const SMALLEST_BUDGET = 1_000;

export const tokensIn = (characters: number) => Math.floor(characters / CHARACTERS_A_TOKEN);

/** The most tokens in a prompt that each of these models can take. */
export function tokenBudget({ contextBudget = USUAL_TOKENS }: Settings, models: readonly Model[]): number {
  return Math.min(
    contextBudget,
    ...models.map(({ contextTokens = Infinity }) => Math.floor(contextTokens * PROMPT_SHARE)),
  );
}

/** The most characters in a prompt. */
export function characterBudget(tokens: number, settings: Settings): number {
  const longest = keepsAll(settings) ? Infinity : LONGEST_GRADED_PROMPT;
  return Math.min(Math.floor(tokens * CHARACTERS_A_TOKEN), longest);
}

/** Shares out what the system message leaves. */
export function shareOut(characters: number) {
  const situation = Math.min(Math.floor(characters * SITUATION_SHARE), LONGEST_SITUATION);
  return { situation, history: characters - situation };
}
