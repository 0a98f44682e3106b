import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { expect, it } from "vitest";

it("runs as a program straight from a build, as it must after `npm link`", () => {
  const main = fileURLToPath(new URL("../../dist/cli/main.js", import.meta.url));
  expect(execFileSync(main, ["--version"], { encoding: "utf8" })).toMatch(/^\d+\.\d+\.\d+/);
});
