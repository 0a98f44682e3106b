import { spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";

const MAIN = fileURLToPath(new URL("../../dist/cli/main.js", import.meta.url));
const PRINT_PEAK_MEMORY =
  'data:text/javascript,process.on("exit", () => console.error("peak", process.resourceUsage().maxRSS))';

const scratch = mkdtempSync(join(tmpdir(), "lanthorn-bench-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

export const newFolder = () => mkdtempSync(join(scratch, "run-"));

/** Starts the built command. `ended` gives the time from its start to its exit, and its peak memory. */
export function lanthorn(...args: string[]) {
  const start = performance.now();
  const child = spawn(process.execPath, ["--import", PRINT_PEAK_MEMORY, MAIN, ...args], {
    stdio: ["pipe", "ignore", "pipe"],
  });
  const ended = Promise.all([text(child.stderr), once(child, "exit")]).then(([log, [code]]) => {
    if (code !== 0 && !child.killed)
      throw new Error(`lanthorn ${args.join(" ")} failed:\n${log.slice(-2000)}`);
    return {
      seconds: (performance.now() - start) / 1000,
      megabytes: Number(/peak (\d+)\s*$/.exec(log)?.[1]) / 1024,
    };
  });
  // A failure is met where `ended` is awaited, which may be much later.
  ended.catch(() => {});
  return { ended, input: child.stdin, stop: () => child.kill("SIGKILL") && ended };
}

/** One hash of all a run's trajectories. */
export function fingerprint(folder: string) {
  const hash = createHash("sha256");
  for (const name of readdirSync(join(folder, "episodes")).sort())
    hash.update(readFileSync(join(folder, "episodes", name)));
  return hash.digest("hex");
}
