import type { McpServer } from "@modelcontextprotocol/server";
import { z } from "zod";
import { isInstalled, knownGames } from "../../game/index.js";
import type { GameHost } from "../games/game-host.js";
import { describeView, gameViewSchema } from "../games/game-view.js";
import { gameId } from "./inputs.js";
import { toolResult } from "./tool-result.js";

const listGames = {
  description: "List the games that new_game can start. One that is not installed is fetched on first use.",
  outputSchema: z.object({
    games: z.array(
      z.object({
        name: z.string(),
        title: z.string(),
        maxScore: z.number().nullable(),
        installed: z.boolean(),
      }),
    ),
  }),
  annotations: { readOnlyHint: true, openWorldHint: false },
};

const newGame = {
  inputSchema: z.strictObject({
    game: z.string().max(1_000).optional().describe("A name from list_games; over stdio, also a story file"),
    seed: z.int().optional().describe("The same seed and commands give the same game"),
    keep: z
      .boolean()
      .optional()
      .describe("False for a measured episode, which is not stored and sees no other's saves"),
  }),
  outputSchema: gameViewSchema,
  annotations: { destructiveHint: false },
};

const closeGame = {
  description: "Close a game, to make room for another. One that is not kept is lost, with its saves.",
  inputSchema: z.strictObject({ gameId }),
  annotations: { openWorldHint: false },
};

export function registerLibraryTools(server: McpServer, host: GameHost): void {
  server.registerTool("list_games", listGames, () => {
    const games = knownGames.map((entry) => {
      const { name, title, maxScore } = entry;
      return { name, title, maxScore, installed: isInstalled(entry) };
    });
    return toolResult(games.map(({ name, title }) => `${name}: ${title}`).join("\n"), { games });
  });

  const description = `Start a game. Returns its opening, and the gameId that the other tools take. ${host.lifetime}`;
  server.registerTool("new_game", { ...newGame, description }, async (input) => {
    const { gameId, guide } = await host.find(await host.start(input));
    const view = { gameId, ...guide.report() };
    return toolResult(
      `Started ${view.game} with seed ${view.seed}. gameId: ${gameId}\n\n${describeView(view)}`,
      view,
    );
  });

  server.registerTool("close_game", closeGame, ({ gameId }) => {
    host.close(gameId);
    return { content: [{ type: "text", text: "Closed." }] };
  });
}
