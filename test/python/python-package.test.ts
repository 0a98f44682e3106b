import { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { beforeAll, expect, it } from "vitest";
import { describeWith } from "../needs.js";
import { python } from "./python.js";
import { pythonWithLanthorn } from "./python-package.js";

describeWith([python], "the Python package, installed from its wheel", () => {
  let interpreter: string;
  beforeAll(async () => {
    interpreter = await pythonWithLanthorn("package", ["ruff", "mypy", "pytest", "textworld==1.8.0"]);
  }, 600_000);

  it.each([
    ["ruff check", "../.."],
    ["ruff format --check", "../.."],
    ["mypy", "../../python"],
    ["pytest -q", "../../python"],
  ])("passes %s", { timeout: 600_000 }, async (command, folder) => {
    const tool = spawn(interpreter, ["-m", ...command.split(" ")], { cwd: new URL(folder, import.meta.url) });
    const [output, errors, [status]] = await Promise.all([
      text(tool.stdout),
      text(tool.stderr),
      once(tool, "close"),
    ]);
    expect(status, output + errors).toBe(0);
  });
});
