import { Command } from "commander";
import { wholeNumber } from "../../agents/parse-option.js";
import { parsed } from "../parsed.js";

interface Flags {
  port: number;
  host: string;
  allowHost?: string[];
  model?: string;
  runs?: string;
}

export default new Command("serve")
  .description("start the web app: play, watch agents, read results and run campaigns")
  .option("--port <n>", "the port; 0 takes any free one", parsed(wholeNumber(0, 65_535)), 4747)
  .option("--host <address>", "the address; any but loopback needs LANTHORN_TOKEN", "127.0.0.1")
  .option("--allow-host <names...>", "further names that the server is reached by, such as a proxy's")
  .option("--model <provider:name>", "the model for campaigns and agents (default: LANTHORN_MODEL)")
  .option("--runs <folder>", "a run, or a folder of runs (default: runs in LANTHORN_HOME)")
  .action(async ({ allowHost, model = process.env.LANTHORN_MODEL, ...flags }: Flags) => {
    const { startServer } = await import("../../server/index.js");
    const token = process.env.LANTHORN_TOKEN?.trim() || undefined;
    const server = await startServer({
      ...flags,
      token,
      allowedHosts: allowHost,
      model: model?.trim() || undefined,
    });
    console.log(`Lanthorn is at ${server.url}`);
    if (token)
      console.log(`To sign a browser in, open ${server.url}/?token= with LANTHORN_TOKEN's value added.`);
    for (const signal of ["SIGINT", "SIGTERM"]) {
      // A call to a model may be under way, and is not worth waiting for.
      process.once(signal, () => server.close().finally(() => process.exit()));
    }
  });
