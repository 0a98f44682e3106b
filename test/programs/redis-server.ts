import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** A real Redis on a free loopback port, which stores only what a SAVE tells it to. */
export async function startRedis() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");

  const folder = mkdtempSync(join(tmpdir(), "lanthorn-redis-"));
  async function start() {
    const server = spawn("redis-server", [
      "--bind",
      "127.0.0.1",
      "--port",
      String(port),
      "--save",
      "",
      "--dir",
      folder,
    ]);
    await new Promise((resolve, reject) => {
      server.stdout.on("data", (text) => String(text).includes("Ready to accept") && resolve(null));
      server.on("error", reject).on("exit", () => reject(new Error("Redis did not start.")));
    });
    return server;
  }
  let server = await start();
  return {
    url: `redis://127.0.0.1:${port}`,
    /** Kills it, and starts it again as it was last saved. */
    async crash() {
      server.kill("SIGKILL");
      await once(server, "exit");
      server = await start();
    },
    async stop() {
      server.kill();
      await once(server, "exit");
      rmSync(folder, { recursive: true });
    },
  };
}
