import type { McpServer } from "@modelcontextprotocol/server";
import { z } from "zod";
import type { GameHost } from "../games/game-host.js";
import { describeView, gameViewSchema } from "../games/game-view.js";
import { gameId } from "./inputs.js";
import { describePlace, placeOf, placeSchema } from "./place.js";
import { toolResult } from "./tool-result.js";

const MOST_LISTED = 50;

const listKeptGames = {
  description: "List the latest games that have been begun: here, in the terminal or in the browser.",
  outputSchema: z.object({
    games: z.array(placeSchema.extend({ gameId: z.string(), title: z.string(), updatedAt: z.string() })),
  }),
  annotations: { readOnlyHint: true, openWorldHint: false },
};

const resumeGame = {
  description: "Carry on a game that was begun earlier, from where it was last played, here or elsewhere.",
  inputSchema: z.strictObject({
    gameId: gameId.describe("From list_kept_games or new_game"),
    branch: z.int().min(1).optional().describe("Another line of play than the latest"),
  }),
  outputSchema: gameViewSchema,
  annotations: { destructiveHint: false, openWorldHint: false },
};

/** Games that outlive the server. Strangers reach one only by its id, so they get no list. */
export function registerKeptGameTools(server: McpServer, host: GameHost): void {
  if (!host.keeps) return;
  server.registerTool("resume_game", resumeGame, async (input) => {
    const { gameId, guide } = await host.find(await host.resume(input.gameId, input.branch));
    const view = { gameId, ...guide.report() };
    return toolResult(`Carrying on ${view.game}. gameId: ${gameId}\n\n${describeView(view)}`, view);
  });

  if (host.strangers) return;
  server.registerTool("list_kept_games", listKeptGames, () => {
    const games = host.store
      .list({ most: MOST_LISTED })
      .map(({ id, title, branch, updatedAt }) => ({ gameId: id, title, ...placeOf(branch.last), updatedAt }));
    const lines = games.map((game) => `${game.gameId}: ${game.title}, ${describePlace(game)}`);
    return toolResult(lines.join("\n") || "No game has been begun.", { games });
  });
}
