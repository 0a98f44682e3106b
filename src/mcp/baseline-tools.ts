import type { McpServer } from "@modelcontextprotocol/server";
import { z } from "zod";
import { actionText, exploredText, inventoryText, memoryText } from "../agents/llm/baseline/tool-texts.js";
import { openGame } from "../game/index.js";
import { HostedGame } from "./hosted-game.js";
import { action } from "./inputs.js";
import { toolResult } from "./tool-result.js";

/** What agents written for these tools expect when they name no game. */
const USUAL_GAME = "zork1";

/** FastMCP's clients read a text result from this shape, as `result.data`. */
const outputSchema = z.object({ result: z.string() }).meta({ "x-fastmcp-wrap-result": true });
const inputSchema = z.object({ action });
const answer = (result: string) => toolResult(result, { result });

const LOOKUPS = {
  memory: {
    description: "Summarise the location, score, moves and recent actions.",
    read: ({ game, history }: HostedGame) =>
      memoryText({ ...game.turn, room: game.location, game: game.name, history }),
  },
  get_map: {
    description: "List the explored locations and their exits.",
    read: ({ game, map }: HostedGame) => exploredText(map, game.location),
  },
  inventory: {
    description: "List what you carry.",
    read: ({ game }: HostedGame) => inventoryText(game.inventory.map(({ name }) => name)),
  },
};

/** These tools take no id, so a server has one game. It runs on its benchmark seed, as under Jericho. */
export async function openBaselineGame({ game: name = USUAL_GAME, seed }: { game?: string; seed?: number }) {
  const game = await openGame(name, { seed });
  game.reset({ seed: seed ?? game.entry?.seed });
  return new HostedGame(game);
}

export function registerBaselineTools(server: McpServer, hosted: HostedGame): void {
  const playAction = {
    description: "Play one command, and get the game's reply.",
    inputSchema,
    outputSchema,
    annotations: { destructiveHint: false, openWorldHint: false },
  };
  server.registerTool("play_action", playAction, ({ action }) => {
    const turn = hosted.step(action);
    // These agents need a number, also from a game that keeps no count.
    return answer(actionText({ ...turn, moves: turn.moves ?? hosted.history.length }));
  });
  for (const [name, { description, read }] of Object.entries(LOOKUPS)) {
    const config = { description, outputSchema, annotations: { readOnlyHint: true, openWorldHint: false } };
    server.registerTool(name, config, () => answer(read(hosted)));
  }
}
