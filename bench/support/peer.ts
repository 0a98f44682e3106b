import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

const environment = fileURLToPath(new URL("../.venv", import.meta.url));
const run = (command: string, ...args: string[]) => execFileSync(command, args, { stdio: ["ignore", 2, 2] });

/** A Python that has Jericho and spaCy's English model: LANTHORN_PEER_PYTHON, or one installed on first use. */
export function peerPython(): string {
  if (process.env.LANTHORN_PEER_PYTHON) return process.env.LANTHORN_PEER_PYTHON;
  const python = join(environment, "bin", "python");
  if (existsSync(python) && spawnSync(python, ["-c", "import jericho, en_core_web_sm"]).status === 0)
    return python;
  console.error("Installing Jericho into bench/.venv...");
  const hasMicromamba = !spawnSync("micromamba", ["--version"]).error;
  if (hasMicromamba) {
    const packages = ["python=3.11", "pip", "spacy-model-en_core_web_sm"];
    run("micromamba", "create", "-qy", "-p", environment, "-c", "conda-forge", ...packages);
  } else run("python3", "-m", "venv", environment);
  run(python, "-m", "pip", "install", "--quiet", "jericho==3.3.1", "click");
  if (!hasMicromamba) run(python, "-m", "spacy", "download", "en_core_web_sm");
  return python;
}

/** Runs a Python script that answers each line of JSON on its input with one on its output. */
export function startPeer(script: URL, python = peerPython()) {
  const child = spawn(python, ["-W", "ignore", fileURLToPath(script)], {
    stdio: ["pipe", "pipe", "inherit"],
  });
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  return {
    async ask<Answer>(request: object): Promise<Answer> {
      child.stdin.write(`${JSON.stringify(request)}\n`);
      const { value, done } = await lines.next();
      if (done) throw new Error("The Python peer stopped.");
      return JSON.parse(value);
    },
    async stop(): Promise<void> {
      child.stdin.end();
      await once(child, "exit");
    },
  };
}
