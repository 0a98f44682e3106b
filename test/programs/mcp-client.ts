import { onTestFinished } from "vitest";
import { connectMcp } from "../../src/mcp/index.js";
import { sharedPath } from "../needs.js";
import { workspace } from "../spawn-cli.js";

/** The official client, for one test. `call` gives a tool's text beside its structured content. */
export async function mcpClient(target: Parameters<typeof connectMcp>[0]) {
  const client = await connectMcp(target);
  onTestFinished(() => client.close());
  async function call(name: string, input = {}) {
    const { content, structuredContent, isError } = await client.callTool({ name, arguments: input });
    if (isError) throw new Error(content[0].text);
    return { ...structuredContent, shown: content[0].text };
  }
  return { client, call };
}

export const overStdio = (args: string[] = [], variables = {}) =>
  mcpClient({
    args,
    env: {
      LANTHORN_GAMES: sharedPath("games"),
      LANTHORN_HOME: workspace().folder,
      LANTHORN_OFFLINE: "1",
      ...variables,
    },
  });

/** Starts `lanthorn mcp --http` on a free port, and gives its URL. */
export function startHttpServer(args: string[] = [], variables = {}): Promise<string> {
  const { child, output, ended } = workspace(variables).start(["mcp", "--http", "--port", "0", ...args]);
  return new Promise((resolve, reject) => {
    child.stderr.on("data", () => {
      const url = /http:\S+/.exec(output.stderr)?.[0];
      if (url) resolve(url);
    });
    ended.then(({ stderr }) => reject(new Error(stderr)));
  });
}
