import type { McpServer } from "@modelcontextprotocol/server";
import { z } from "zod";
import { actionText, exploredText, inventoryText, memoryText } from "../../agents/llm/index.js";
import { openGame, shownText } from "../../game/index.js";
import { Playthrough } from "../../playthrough/index.js";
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
    read: ({ game, line }: Playthrough) => {
      const history = line.slice(1).map(({ command, text }) => ({ command: command ?? "", result: text }));
      return memoryText({ ...game.turn, room: game.location, game: game.name, history });
    },
  },
  get_map: {
    description: "List the explored locations and their exits.",
    read: ({ game, map }: Playthrough) => exploredText(map, game.location),
  },
  inventory: {
    description: "List what you carry.",
    read: ({ game }: Playthrough) => inventoryText(game.inventory.map(({ name }) => name)),
  },
};

/** These tools take no id, so a server has one game. It is for measuring: in memory, on its benchmark seed. */
export async function openBaselineGame({ game: name = USUAL_GAME, seed }: { game?: string; seed?: number }) {
  const game = await openGame(name, { seed });
  game.reset({ seed: seed ?? game.entry?.seed });
  return new Playthrough(game);
}

export function registerBaselineTools(server: McpServer, playthrough: Playthrough): void {
  const playAction = {
    description: "Play one command, and get the game's reply.",
    inputSchema,
    outputSchema,
    annotations: { destructiveHint: false, openWorldHint: false },
  };
  server.registerTool("play_action", playAction, ({ action }) => {
    const { game, hasQuit } = playthrough;
    if (!hasQuit) playthrough.play(action);
    const turn = { ...game.turn, ...(hasQuit ? { text: "", reward: 0 } : { text: shownText(game) }) };
    // These agents need a number, also from a game that keeps no count.
    return answer(actionText({ ...turn, moves: turn.moves ?? playthrough.now.number }));
  });
  for (const [name, { description, read }] of Object.entries(LOOKUPS)) {
    const config = { description, outputSchema, annotations: { readOnlyHint: true, openWorldHint: false } };
    server.registerTool(name, config, () => answer(read(playthrough)));
  }
}
