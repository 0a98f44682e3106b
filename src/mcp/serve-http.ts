import { createMcpHandler } from "@modelcontextprotocol/server";
import { type GuardOptions, type Listener, listen, requestGuard } from "../serving/index.js";
import { type McpOptions, serverFactory } from "./server-factory.js";

export interface McpHttpOptions extends McpOptions, Partial<GuardOptions> {
  /** 0 takes any free port. */
  readonly port?: number;
}

const PATH = "/mcp";
const SERVER_ERROR = -32_000;

function refuse(status: number, message: string) {
  const headers = status === 401 ? { "www-authenticate": "Bearer" } : undefined;
  return Response.json({ jsonrpc: "2.0", error: { code: SERVER_ERROR, message } }, { status, headers });
}

/** Serves Streamable HTTP, on loopback unless told otherwise. `url` is the endpoint to give to clients. */
export async function serveMcpOverHttp(options: McpHttpOptions = {}): Promise<Listener> {
  const { host = "127.0.0.1", port = 8765, token, allowedHosts } = options;
  const guard = requestGuard({ host, token, allowedHosts });
  const servers = await serverFactory(options, { strangers: true });
  const handler = createMcpHandler(servers.build);

  function answer(request: Request) {
    const refusal = guard(request.headers);
    if (refusal) return refuse(refusal.status, refusal.message);
    const path = new URL(request.url).pathname.replace(/\/$/, "");
    return path === PATH ? handler.fetch(request) : refuse(404, `The MCP endpoint is ${PATH}.`);
  }

  const listener = await listen(answer, { host, port });
  return {
    url: `${listener.url}${PATH}`,
    async close() {
      await handler.close();
      await listener.close();
      await servers.close();
    },
  };
}
