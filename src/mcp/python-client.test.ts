import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { beforeAll, expect, it } from "vitest";
import { describeWith } from "../../test/needs.js";
import { startHttpServer } from "../../test/programs/mcp-client.js";
import { python, pythonWith } from "../../test/python/python.js";

describeWith([python], "Python's fastmcp client", () => {
  let interpreter: string;
  beforeAll(async () => {
    interpreter = await pythonWith("mcp", ["fastmcp~=4.2"]);
  }, 600_000);

  it("plays with the baseline tools over stdio, and the full ones over HTTP", async () => {
    const args = [
      "test/programs/mcp_client.py",
      await startHttpServer(),
      process.execPath,
      "dist/cli/main.js",
    ];
    const env = { PATH: process.env.PATH, GAME: "lamplighter" };
    const told = JSON.parse((await promisify(execFile)(interpreter, args, { env })).stdout);
    expect(told.text).toMatch(/\n\n\[Score: 0 \| Moves: 1\]$/);
    expect(told.data).toBe(told.text);
    expect(told.inventory).toContain("lanthorn");
    expect(told.transcript).toContain("> take lanthorn");
    expect(told.prompt).toContain("play_action");
  });
});
