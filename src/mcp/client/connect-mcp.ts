import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { packageFile } from "../../files/package-files.js";
import { IMPLEMENTATION } from "../server-factory.js";

export type McpTarget =
  | { readonly url: string; readonly token?: string }
  /** Starts `lanthorn mcp` with these arguments, in this process's environment unless `env` is given. */
  | { readonly args?: readonly string[]; readonly env?: Record<string, string> };

function transportTo(target: McpTarget) {
  if ("url" in target) {
    const headers = target.token ? { authorization: `Bearer ${target.token}` } : undefined;
    return new StreamableHTTPClientTransport(new URL(target.url), { requestInit: { headers } });
  }
  const main = packageFile("dist/cli/main.js");
  const { args = [], env = process.env as Record<string, string> } = target;
  return new StdioClientTransport({ command: process.execPath, args: [main, "mcp", ...args], env });
}

/** The official client, connected to a server at a URL or to a new one of its own. */
export async function connectMcp(target: McpTarget = {}): Promise<Client> {
  const client = new Client(IMPLEMENTATION);
  await client.connect(transportTo(target));
  return client;
}
