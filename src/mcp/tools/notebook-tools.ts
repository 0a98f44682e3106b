import type { McpServer } from "@modelcontextprotocol/server";
import { z } from "zod";
import type { GameHost } from "../games/game-host.js";
import { inGame } from "./inputs.js";
import { toolResult } from "./tool-result.js";

const LONGEST_NOTES = 20_000;
const annotations = { readOnlyHint: true, openWorldHint: false };

const getMap = {
  description:
    "List every visited room with its passages, the ways still to take, the ways that were refused and why, " +
    "and the things last seen there.",
  inputSchema: inGame,
  outputSchema: z.object({ map: z.string() }),
  annotations,
};

const searchTranscript = {
  description:
    "Find the six passages that best match some words, among all that the game has said: also what examining " +
    "said at no cost, and moves that were undone.",
  inputSchema: inGame.extend({ query: z.string().trim().min(1).max(200) }),
  outputSchema: z.object({ passages: z.string() }),
  annotations,
};

const notes = {
  description:
    "Read your notes on this game, with the moves that paid or killed. Give `text` to replace the notes first. " +
    "They outlast restore, and last as long as the game.",
  inputSchema: inGame.extend({ text: z.string().max(LONGEST_NOTES).optional() }),
  outputSchema: z.object({ notes: z.string(), milestones: z.array(z.string()) }),
  annotations: { idempotentHint: true, openWorldHint: false },
};

/** What has been learned of a game, as the llm agent keeps it. */
export function registerNotebookTools(server: McpServer, host: GameHost): void {
  server.registerTool("get_map", getMap, async ({ gameId }) => {
    const map = (await host.find(gameId)).guide.mapText;
    return toolResult(map || "No room is known.", { map });
  });

  server.registerTool("search_transcript", searchTranscript, async ({ gameId, query }) => {
    const passages = (await host.find(gameId)).guide.notebook.search(query);
    return toolResult(passages || "The game has said nothing like that.", { passages });
  });

  server.registerTool("notes", notes, async ({ gameId, text }) => {
    const { guide } = await host.find(gameId);
    if (text !== undefined) guide.playthrough.writeNotes(text);
    const written = guide.playthrough.history.notes;
    const { milestones } = guide.notebook;
    const mattered = milestones.length > 0 ? `\n\n## Moves that mattered\n${milestones.join("\n")}` : "";
    return toolResult(`${written || "There are no notes."}${mattered}`, {
      notes: written,
      milestones,
    });
  });
}
