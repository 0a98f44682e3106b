import type { McpServer } from "@modelcontextprotocol/server";
import { z } from "zod";
import type { GameHost } from "../games/game-host.js";
import { describeView, type GameView, gameViewSchema } from "../games/game-view.js";
import { action, inGame } from "./inputs.js";
import { describePlace, placeOf, placeSchema } from "./place.js";
import { toolResult } from "./tool-result.js";

const DEFAULT_SAVE = "default";
const saveName = z.string().trim().min(1).max(100).optional().describe(`"${DEFAULT_SAVE}" if left out`);
const annotations = { destructiveHint: false, openWorldHint: false };

const playAction = {
  description:
    "Play one command. Returns the game's reply, what you now see, hear and carry, what examining " +
    "new things says and which ways lead anywhere (all at no cost), and what was lately tried in this room.",
  inputSchema: inGame.extend({ action }),
  outputSchema: gameViewSchema,
  annotations,
};

const goTo = {
  description:
    "Walk to a visited room by the surest route on the map. Each step is a real move, it opens no doors, " +
    "and a surprise stops it.",
  inputSchema: inGame.extend({ room: z.string().max(200).describe("Its name, or a part of it") }),
  outputSchema: gameViewSchema,
  annotations,
};

const save = {
  description:
    "Keep the present state under a name, in place of any save of that name. Saves last as long as the game.",
  inputSchema: inGame.extend({ name: saveName }),
  outputSchema: z.object({ name: z.string(), step: z.number() }),
  annotations,
};

const restore = {
  description:
    "Go to a save by its name, or to a step by its number: back, or forward again until another move is played. " +
    `With neither, go to the save "${DEFAULT_SAVE}". The map, the notes and what can be searched are kept.`,
  inputSchema: inGame.extend({ name: saveName, step: z.int().min(0).optional() }),
  outputSchema: gameViewSchema,
  annotations: { openWorldHint: false },
};

const listSaves = {
  description: "List this game's saves, each with its step, room and score.",
  inputSchema: inGame,
  outputSchema: z.object({ saves: z.array(placeSchema.extend({ name: z.string() })) }),
  annotations: { readOnlyHint: true, openWorldHint: false },
};

const viewResult = (view: GameView) => toolResult(describeView(view), view);

export function registerPlayTools(server: McpServer, host: GameHost): void {
  server.registerTool("play_action", playAction, async (input) => {
    const { gameId, guide } = await host.find(input.gameId);
    return viewResult({ gameId, ...guide.play(input.action) });
  });

  server.registerTool("go_to", goTo, async (input) => {
    const { gameId, guide } = await host.find(input.gameId);
    return viewResult({ gameId, ...guide.walkTo(input.room) });
  });

  server.registerTool("save", save, async ({ gameId, name = DEFAULT_SAVE }) => {
    const { playthrough } = (await host.find(gameId)).guide;
    playthrough.save(name);
    const step = playthrough.now.number;
    return toolResult(`Saved step ${step} as "${name}".`, { name, step });
  });

  server.registerTool("list_saves", listSaves, async ({ gameId }) => {
    const { history } = (await host.find(gameId)).guide.playthrough;
    const saves = [...history.saves].map(([name, moment]) => ({ name, ...placeOf(moment) }));
    const lines = saves.map((each) => `${each.name}: ${describePlace(each)}`);
    return toolResult(lines.join("\n") || "There are no saves.", { saves });
  });

  server.registerTool("restore", restore, async (input) => {
    if (input.name !== undefined && input.step !== undefined)
      throw new Error("Give a name or a step, not both.");
    const { gameId, guide } = await host.find(input.gameId);
    return viewResult({ gameId, ...guide.restore(input.step ?? input.name ?? DEFAULT_SAVE) });
  });
}
