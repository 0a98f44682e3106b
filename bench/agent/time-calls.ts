import { connectMcp, type GameView, type McpTarget } from "lanthorn/mcp";
import type { Walkthrough } from "../support/reference.js";

/** The round trip of each `play_action` of the walkthroughs, through the official client, in milliseconds. */
export async function timeCalls(target: McpTarget, games: Walkthrough[]): Promise<number[]> {
  const client = await connectMcp(target);
  // Once it knows the tools, the client checks every result against its schema, as it does in real use.
  await client.listTools();
  async function call(name: string, input: Record<string, unknown>) {
    const { isError, content, structuredContent } = await client.callTool({ name, arguments: input });
    if (isError) throw new Error(JSON.stringify(content));
    return structuredContent as GameView;
  }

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
  await client.close();
  return times;
}
