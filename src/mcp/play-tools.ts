import type { McpServer } from "@modelcontextprotocol/server";
import { z } from "zod";
import type { GameHost } from "./game-host.js";
import { describeView, type GameView, gameViewSchema } from "./game-view.js";
import { action, inGame } from "./inputs.js";
import { toolResult } from "./tool-result.js";

const DEFAULT_SAVE = "default";
const saveName = z.string().trim().min(1).max(100).optional().describe(`"${DEFAULT_SAVE}" if left out`);
const annotations = { destructiveHint: false, openWorldHint: false };

const playAction = {
  description:
    "Play one command. Returns the game's reply, what you now see, hear and carry (at no cost), " +
    "the exits, and all that has been tried in this room.",
  inputSchema: inGame.extend({ action }),
  outputSchema: gameViewSchema,
  annotations,
};

const goTo = {
  description:
    "Walk to a visited room by the shortest known route. Each step is a real move; a surprise stops it.",
  inputSchema: inGame.extend({ room: z.string().max(200).describe("Its name, or a part of it") }),
  outputSchema: gameViewSchema,
  annotations,
};

const save = {
  description: "Keep the present state under a name, for as long as the game is open.",
  inputSchema: inGame.extend({ name: saveName }),
  outputSchema: z.object({ name: z.string(), step: z.number() }),
  annotations,
};

const restore = {
  description: "Return to a save by its name, or undo moves by returning to an earlier step by its number.",
  inputSchema: inGame.extend({ name: saveName, step: z.int().min(0).optional() }),
  outputSchema: gameViewSchema,
  annotations: { openWorldHint: false },
};

const viewResult = (view: GameView) => toolResult(describeView(view), view);

export function registerPlayTools(server: McpServer, host: GameHost): void {
  server.registerTool("play_action", playAction, async (input) => {
    const { gameId, hosted } = await host.find(input.gameId);
    return viewResult({ gameId, ...hosted.play(input.action) });
  });

  server.registerTool("go_to", goTo, async (input) => {
    const { gameId, hosted } = await host.find(input.gameId);
    return viewResult({ gameId, ...hosted.walkTo(input.room) });
  });

  server.registerTool("save", save, async ({ gameId, name = DEFAULT_SAVE }) => {
    const step = (await host.find(gameId)).hosted.save(name);
    return toolResult(`Saved step ${step} as "${name}".`, { name, step });
  });

  server.registerTool("restore", restore, async (input) => {
    if (input.name !== undefined && input.step !== undefined)
      throw new Error("Give a name or a step, not both.");
    const { gameId, hosted } = await host.find(input.gameId);
    return viewResult({ gameId, ...hosted.restore(input.step ?? input.name ?? DEFAULT_SAVE) });
  });
}
