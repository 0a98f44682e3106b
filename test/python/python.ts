import { execFile, spawnSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";

const run = promisify(execFile);

/** A need for `describeWith`. */
export const python =
  spawnSync("python3", ["-c", "import venv, ensurepip"]).status === 0 ? null : "python3 with venv is missing";

/**
 * The interpreter of a virtual environment that holds `requirements`, installed on first use. Test files run
 * side by side, so each names an environment of its own.
 */
export async function pythonWith(name: string, requirements: string[]): Promise<string> {
  const folder = fileURLToPath(new URL(`../.venv/${name}`, import.meta.url));
  const interpreter = join(folder, "bin", "python");
  const receipt = join(folder, "installed");
  const wanted = requirements.join("\n");
  if (existsSync(receipt) && readFileSync(receipt, "utf8") === wanted) return interpreter;
  await run("python3", ["-m", "venv", "--clear", folder]);
  if (wanted) await run(interpreter, ["-m", "pip", "install", "--quiet", "--no-compile", ...requirements]);
  writeFileSync(receipt, wanted);
  return interpreter;
}
