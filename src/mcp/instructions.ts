import type { McpServer } from "@modelcontextprotocol/server";
import { z } from "zod";
import { DEFAULT_PROMPTS, resolveOptions, systemPrompt } from "../agents/llm/index.js";

export const HOW_TO_USE =
  "Start a game with new_game, then send one command at a time with play_action, passing the gameId. " +
  "Each reply already tells what you see, hear and carry, what examining new things says, which ways lead " +
  "anywhere, and what has been tried in the room.";

/** The llm agent's instructions, with tools in place of its slash commands and its form of reply. */
const settings = resolveOptions({
  without: ["examples", "batches"],
  prompts: {
    advice: DEFAULT_PROMPTS.advice.replace("/enter", "an empty action").replace("quit, save or", "quit or"),
    gotoAdvice: "- To return to a room that you have visited, call go_to. Call save before anything risky.",
    format: `${HOW_TO_USE} Before each move, list every promising action, then choose between them.`,
  },
});

const play = {
  title: "Play a text adventure",
  description: "Instructions for playing well with this server's tools",
  argsSchema: z
    .object({ game: z.string().max(1_000).optional().describe("A name from list_games") })
    .default({}),
};

export function registerInstructions(server: McpServer): void {
  server.registerPrompt("play", play, async ({ game }) => {
    const text = `${await systemPrompt(settings, {})}${game ? `\n\nThe game to play is ${game}.` : ""}`;
    return { messages: [{ role: "user", content: { type: "text", text } }] };
  });
}
