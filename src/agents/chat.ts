import type { AnswerExtractor } from "../environment/index.js";
import type { Agent } from "./agent.js";

export const CHAT_SYSTEM_PROMPT =
  "You are playing a text adventure. Score as many points as you can. " +
  "Answer each message with one short command for the game, such as: open door";

export interface ChatOptions {
  readonly systemPrompt?: string;
  /** Finds the command in a reply. Without one, the whole reply goes to the environment and its extractor. */
  readonly extractor?: AnswerExtractor;
}

/** A plain chat model with no aids: it sees the conversation so far, and its reply is the action. */
export const chatAgent = ({ systemPrompt = CHAT_SYSTEM_PROMPT, extractor }: ChatOptions = {}): Agent => ({
  name: "chat",
  async start(context) {
    const model = await context.model();
    return {
      stateless: true,
      async act({ observation }) {
        const messages = [{ role: "user" as const, content: observation.prompt }, ...observation.messages];
        const { text } = await model.generate({ system: systemPrompt || undefined, messages });
        const command = extractor ? extractor(text) : text.trim();
        return command ? { text: command } : { text, invalid: true };
      },
    };
  },
});
