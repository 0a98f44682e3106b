import { once } from "node:events";
import { createServer } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import { getRequestListener } from "@hono/node-server";

export interface Listener {
  /** With no trailing slash. */
  readonly url: string;
  close(): Promise<void>;
}

/** Serves a fetch handler. Port 0 takes any free port. */
export async function listen(
  fetch: (request: Request) => Response | Promise<Response>,
  { host, port }: { host: string; port: number },
): Promise<Listener> {
  const server = createServer(getRequestListener(fetch, { overrideGlobalObjects: false })).listen(port, host);
  await once(server, "listening").catch((cause: NodeJS.ErrnoException) => {
    const reason = cause.code === "EADDRINUSE" ? "it is in use. Choose another with --port." : cause.message;
    throw new Error(`Cannot listen on port ${port} of ${host}: ${reason}`, { cause });
  });
  return {
    url: `http://${isIPv6(host) ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`,
    async close() {
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}
