import { join } from "node:path";
import { expect, it } from "vitest";
import manifest from "../../package.json" with { type: "json" };
import { describeWith } from "../needs.js";
import { root, type useStranger } from "./stranger.js";

const NODES = { "this Node.js": process.execPath, "the newest Node.js": process.env.LANTHORN_NEWEST_NODE };

const OVER_MCP = `
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
const client = new Client({ name: "stranger", version: "1" });
await client.connect(new StdioClientTransport({ command: "lanthorn", args: ["mcp"], env: process.env }));
console.log((await client.callTool({ name: "play_action", arguments: { action: "east" } })).content[0].text);
await client.close();`;

/** What must work however the package was installed, on each version of Node.js. */
export function itDoesTheMainJobs({ run, write, withNode }: ReturnType<typeof useStranger>, nodes = NODES) {
  it("has types", async () => {
    write(
      "typed.ts",
      'import { openGame } from "lanthorn"; const text: number = (await openGame()).step("look").text;',
    );
    const options = "--noEmit --strict --skipLibCheck --module nodenext typed.ts".split(" ");
    await expect(run(join(root, "node_modules/.bin/tsc"), ...options)).rejects.toMatchObject({
      stdout: expect.stringMatching(/^[^\n]*'string' is not assignable to type 'number'.\n$/),
    });
  });

  it("has declarations that need nothing it does not install", async () => {
    const paths = Object.keys(manifest.exports).filter((path) => !path.endsWith(".json"));
    write("all.ts", paths.map((path) => `import "lanthorn${path.slice(1)}";`).join("\n"));
    const types = ["--types", "node", "--typeRoots", join(root, "node_modules/@types")];
    const options = [..."--noEmit --strict --module nodenext --listFiles all.ts".split(" "), ...types];
    // Other packages' declarations have faults of their own.
    const { stdout } = await run(join(root, "node_modules/.bin/tsc"), ...options).catch((failure) => failure);
    expect(stdout).toContain("lanthorn/dist/api/mcp.d.ts");
    expect(stdout).not.toMatch(/^node_modules.lanthorn.*: error TS/m);
  });

  for (const [name, node] of Object.entries(nodes)) {
    describeWith([node ? null : "LANTHORN_NEWEST_NODE is not set"], `on ${name}`, () => {
      const { run, serve } = withNode(node);

      it("wins the bundled game with no options, and warns of nothing", async () => {
        const { stdout, stderr } = await run("lanthorn", "run", "--json");
        expect(JSON.parse(stdout)).toMatchObject({ score: 100, won: true });
        expect(stderr).not.toMatch(/warning/i);
      });

      it("is a library", async () => {
        const code = 'import { openGame } from "lanthorn"; console.log(await openGame());';
        expect((await run("node", "--input-type=module", "--eval", code)).stdout).toMatch(/^Game /);
      });

      it("evaluates on threads, and stores a campaign", async () => {
        const { stdout } = await run(
          "lanthorn",
          "eval",
          "--games=lamplighter",
          "--agent=random",
          `--out=${name}`,
        );
        expect(stdout).toMatch(/Overall +1\/1/);
        await run("lanthorn", "campaign", "new", "--title", name);
        expect((await run("lanthorn", "campaign", "list")).stdout).toContain(name);
      });

      it("serves MCP", async () => {
        expect((await run("node", "--input-type=module", "--eval", OVER_MCP)).stdout).toContain(
          "Cobble Lane",
        );
      });

      it("serves the web app", async () => {
        expect(await (await fetch(await serve())).text()).toContain("<title>Lanthorn");
      });
    });
  }
}
