import { spawn } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";
import { sharedPath } from "./needs.js";

const MAIN = fileURLToPath(new URL("../dist/cli/main.js", import.meta.url));

/** A folder that lasts for one test, and the built command running in it. */
export function workspace(variables: Record<string, string> = {}) {
  const folder = mkdtempSync(join(tmpdir(), "lanthorn é "));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  const env = {
    PATH: process.env.PATH,
    LANTHORN_HOME: folder,
    LANTHORN_GAMES: sharedPath("games"),
    LANTHORN_OFFLINE: "1",
    ...variables,
  };
  const read = (...path: string[]) => readFileSync(join(folder, ...path), "utf8");

  /** `through` is a command that runs the rest, such as a shell that sets a limit first. */
  function start(args: string[], through: string[] = []) {
    const [command, ...rest] = [...through, process.execPath, MAIN, ...args];
    const child = spawn(command, rest, { cwd: folder, env });
    onTestFinished(() => void child.kill("SIGKILL"));
    const output = { stdout: "", stderr: "" };
    for (const stream of ["stdout", "stderr"] as const) {
      child[stream].setEncoding("utf8").on("data", (text) => {
        output[stream] += text;
      });
    }
    const ended = new Promise<typeof output & { code: number | null }>((resolve) =>
      child.on("close", (code) => resolve({ ...output, code })),
    );
    return { child, output, ended };
  }

  return {
    folder,
    read,
    start,
    run: (...args: string[]) => start(args).ended,
    write: (name: string, text: string | Uint8Array) => writeFileSync(join(folder, name), text),
    /** Every trajectory of a run, by file name. */
    trajectories: (run: string) =>
      Object.fromEntries(
        readdirSync(join(folder, run, "episodes")).map((name) => [name, read(run, "episodes", name)]),
      ),
  };
}
