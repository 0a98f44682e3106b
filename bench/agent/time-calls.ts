import type { McpTarget } from "lanthorn/mcp";
import { mcpTools } from "../support/mcp-tools.js";
import type { Walkthrough } from "../support/reference.js";

/** The round trip of each `play_action` of the walkthroughs, through the official client, in milliseconds. */
export async function timeCalls(target: McpTarget, games: Walkthrough[]): Promise<number[]> {
  const { call, close } = await mcpTools(target);
  const times = [];
  for (const { game, seed, steps } of games) {
    const { gameId } = await call("new_game", { game, seed });
    for (const { command } of steps) {
      const started = performance.now();
      await call("play_action", { gameId, action: command });
      times.push(performance.now() - started);
    }
    await call("close_game", { gameId });
  }
  await close();
  return times;
}
