import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { pythonWith } from "./python.js";

/** The interpreter of a virtual environment with `tools` and a wheel freshly built from python/. */
export async function pythonWithLanthorn(name: string, tools: string[] = []): Promise<string> {
  const interpreter = await pythonWith(name, ["hatchling", "gymnasium", ...tools]);
  const install = "-m pip install --quiet --no-build-isolation --no-deps --force-reinstall".split(" ");
  await promisify(execFile)(interpreter, [
    ...install,
    fileURLToPath(new URL("../../python", import.meta.url)),
  ]);
  return interpreter;
}
