import type { McpServer } from "@modelcontextprotocol/server";
import { z } from "zod";
import { freeLook } from "../environment/game-aids.js";
import { unknownWords, validActions } from "../world/index.js";
import type { GameHost } from "./game-host.js";
import { action, inGame } from "./inputs.js";
import { toolResult } from "./tool-result.js";

const annotations = { readOnlyHint: true, openWorldHint: false };

const peek = {
  description: "See the reply to a command without playing it. Not possible at a question or after the end.",
  inputSchema: inGame.extend({ action }),
  outputSchema: z.object({ text: z.string().nullable() }),
  annotations,
};

const checkWords = {
  description: "Tell which of these words the game does not know.",
  inputSchema: inGame.extend({ words: z.array(z.string().max(500)).max(1_000) }),
  outputSchema: z.object({ unknown: z.array(z.string()) }),
  annotations,
};

const getMap = {
  description: "List every visited room, with its known and untried exits.",
  inputSchema: inGame,
  outputSchema: z.object({ map: z.string() }),
  annotations,
};

const listValidActions = {
  description: "List the commands that would change something now.",
  inputSchema: inGame,
  outputSchema: z.object({ actions: z.array(z.string()) }),
  annotations,
};

/** Questions that leave a game as it is. */
export function registerAidTools(
  server: McpServer,
  host: GameHost,
  options: { validActions?: boolean },
): void {
  const gameOf = async (id?: string) => (await host.find(id)).hosted.game;

  server.registerTool("peek", peek, async ({ gameId, action }) => {
    const text = freeLook(await gameOf(gameId), action);
    return toolResult(text ?? "There is no reply to peek at now.", { text });
  });

  server.registerTool("check_words", checkWords, async ({ gameId, words }) => {
    const game = await gameOf(gameId);
    const unknown = words.filter((word) => unknownWords(game, word).length > 0);
    return toolResult(`Unknown: ${unknown.join(", ") || "none"}`, { unknown });
  });

  server.registerTool("get_map", getMap, async ({ gameId }) => {
    const map = (await host.find(gameId)).hosted.mapText;
    return toolResult(map || "No room is known.", { map });
  });

  if (!options.validActions) return;
  server.registerTool("valid_actions", listValidActions, async ({ gameId }) => {
    const actions = validActions(await gameOf(gameId));
    return toolResult(actions.map((each) => each.trim() || JSON.stringify(each)).join("\n") || "None.", {
      actions,
    });
  });
}
