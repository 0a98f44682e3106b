import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const MAIN = fileURLToPath(new URL("../../dist/cli/main.js", import.meta.url));

interface Options {
  args?: string[];
  env?: Record<string, string>;
}

/** The built `lanthorn serve` on a free port, with a home of its own and no games but the bundled one. */
export async function serveLanthorn({ args = [], env: variables }: Options = {}) {
  const home = mkdtempSync(join(tmpdir(), "lanthorn é "));
  const usual = { LANTHORN_HOME: home, LANTHORN_GAMES: join(home, "games"), LANTHORN_OFFLINE: "1" };
  let env = { ...usual, ...variables };
  const launch = (...words: string[]) => spawn(process.execPath, [MAIN, ...words], { env, cwd: home });

  async function start(port: string) {
    const child = launch("serve", "--port", port, ...args);
    let complaint = "";
    child.stderr.on("data", (text) => {
      complaint += text;
    });
    const failed = once(child, "close").then(() => [""]);
    const [greeting] = await Promise.race([once(child.stdout, "data"), failed]);
    const [url] = /http\S+/.exec(String(greeting)) ?? [];
    if (url) return { child, url, ended: failed };
    rmSync(home, { recursive: true });
    throw new Error(complaint);
  }
  let running = await start("0");
  const { url } = running;
  const kill = async () => {
    running.child.kill("SIGKILL");
    await running.ended;
  };

  async function runWith(input: string, ...words: string[]) {
    const child = launch(...words);
    child.stdin.end(input);
    return (await once(child, "exit"))[0] as number;
  }

  /** A request with a body is a POST. */
  async function api<Reply>(path: string, body?: object, init: RequestInit = {}) {
    const sent = body && {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify(body),
    };
    const response = await fetch(`${url}/api${path}`, { ...sent, ...init });
    return { status: response.status, body: JSON.parse((await response.text()) || "null") as Reply };
  }
  return {
    url,
    home,
    api,
    kill,
    pid: () => running.child.pid,
    /** Runs another command with the same home. */
    run: (...words: string[]) => runWith("", ...words),
    runWith,
    /** After `kill`, on the same port, and with other variables if they are given. */
    async restart(others = variables) {
      env = { ...usual, ...others };
      running = await start(new URL(url).port);
    },
    async stop() {
      await kill();
      rmSync(home, { recursive: true, force: true, maxRetries: 3 });
    },
  };
}

export type Served = Awaited<ReturnType<typeof serveLanthorn>>;
