import type { McpServer } from "@modelcontextprotocol/server";
import { z } from "zod";
import { describeSighting } from "../../agents/notebook/index.js";
import { freeLook } from "../../environment/game-aids.js";
import { unknownWords, validActions } from "../../world/index.js";
import { examineThings, senseExits } from "../../world/senses/index.js";
import type { GameHost } from "../games/game-host.js";
import { sightingSchema } from "../games/game-view.js";
import { action, inGame, LONGEST_TEXT } from "./inputs.js";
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

const examine = {
  description:
    "See what examining says of each thing in reach that a text names, without a move. " +
    "A view already tells this of new things.",
  inputSchema: inGame.extend({ text: z.string().max(LONGEST_TEXT) }),
  outputSchema: z.object({ things: z.array(sightingSchema) }),
  annotations,
};

const listExits = {
  description:
    "Try every direction without a move: whether it leads anywhere, or what the game says instead.",
  inputSchema: inGame,
  outputSchema: z.object({
    exits: z.array(
      z.object({ command: z.string(), refusal: z.string().nullable(), to: z.number().nullable() }),
    ),
  }),
  annotations,
};

const listValidActions = {
  description: "List one command for each change that can be made now, as far as a search finds them.",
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
  const gameOf = async (id?: string) => (await host.find(id)).guide.game;

  server.registerTool("peek", peek, async ({ gameId, action }) => {
    const text = freeLook(await gameOf(gameId), action);
    return toolResult(text ?? "There is no reply to peek at now.", { text });
  });

  server.registerTool("check_words", checkWords, async ({ gameId, words }) => {
    const game = await gameOf(gameId);
    const unknown = words.filter((word) => unknownWords(game, word).length > 0);
    return toolResult(`Unknown: ${unknown.join(", ") || "none"}`, { unknown });
  });

  server.registerTool("examine", examine, async ({ gameId, text }) => {
    const things = examineThings(await gameOf(gameId), text);
    return toolResult(things.map(describeSighting).join("\n") || "That names nothing in reach.", { things });
  });

  server.registerTool("exits", listExits, async ({ gameId }) => {
    const exits = senseExits(await gameOf(gameId));
    const lines = exits.map(({ command, refusal }) => `${command}: ${refusal ?? "leads somewhere"}`);
    return toolResult(lines.join("\n") || "No direction can be tried now.", { exits });
  });

  if (!options.validActions) return;
  server.registerTool("valid_actions", listValidActions, async ({ gameId }) => {
    const actions = validActions(await gameOf(gameId));
    return toolResult(actions.map((each) => each.trim() || JSON.stringify(each)).join("\n") || "None.", {
      actions,
    });
  });
}
