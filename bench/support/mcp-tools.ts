import { connectMcp, type GameView, type McpTarget } from "lanthorn/mcp";

/** The official client. `call` gives a tool's structured result, and throws its error. */
export async function mcpTools(target: McpTarget) {
  const client = await connectMcp(target);
  // Once it knows the tools, the client checks every result against its schema, as it does in real use.
  await client.listTools();
  async function call<Result = GameView>(name: string, input: Record<string, unknown>) {
    const { isError, content, structuredContent } = await client.callTool({ name, arguments: input });
    if (isError) throw new Error(JSON.stringify(content));
    return structuredContent as Result;
  }
  return { call, close: () => client.close() };
}
