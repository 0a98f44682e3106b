import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { type McpOptions, serverFactory } from "./server-factory.js";

/** Serves one client on standard input and output, until the input ends. */
export async function serveMcpOverStdio(options: McpOptions = {}): Promise<{ close(): Promise<void> }> {
  const onerror = (error: Error) => console.error(`lanthorn: ${error.message}`);
  const servers = await serverFactory(options, { strangers: false });
  const connection = serveStdio(servers.build, { onerror });
  return { close: () => connection.close().then(servers.close) };
}
