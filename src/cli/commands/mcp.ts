import { setFlagsFromString } from "node:v8";
import { Command, Option } from "commander";
import { commaList, numberBetween, wholeNumber } from "../../agents/parse-option.js";
import { parseSeed } from "../../game/seed.js";
import { parsed } from "../parsed.js";

const overHttp = (flags: string, description: string) =>
  new Option(flags, description).implies({ http: true });

export default new Command("mcp")
  .description("serve games to MCP clients, over stdio or HTTP")
  .addOption(
    new Option("--tools <set>", "games and campaigns, games alone, or the baseline's four")
      .choices(["full", "games", "baseline"])
      .default("full"),
  )
  .addOption(new Option("--game <game>", "the game to play when a client names none").env("GAME"))
  .option("--seed <n>", "the seed to use when a client gives none", parsed(parseSeed))
  .option("--model <provider:name>", "the game master of campaigns (default: LANTHORN_MODEL)")
  .option("--valid-actions", "offer the tool valid_actions")
  .option("--no-keep", "store no game and share no save, to measure an agent")
  .option("--max-games <n>", "games open at once (default: 100)", parsed(wholeNumber(1)))
  .option(
    "--max-calls-per-second <n>",
    "tool calls, over all clients (default: 2000)",
    parsed(wholeNumber(1)),
  )
  .option(
    "--idle-minutes <n>",
    "close a game that is unused for this long (default: 60 over HTTP, never over stdio)",
    parsed(numberBetween(0.001, 30_000)),
  )
  .optionsGroup("HTTP options:")
  .option("--http", "serve Streamable HTTP instead of stdio")
  .addOption(
    overHttp("--port <n>", "the port; 0 takes any (default: 8765)").argParser(parsed(wholeNumber(0, 65_535))),
  )
  .addOption(overHttp("--host <address>", "the address (default: 127.0.0.1); any other needs LANTHORN_TOKEN"))
  .addOption(
    overHttp("--allow-host <names>", "further names that clients call this server by").argParser(
      parsed(commaList),
    ),
  )
  .action(async ({ http, allowHost, game, ...rest }) => {
    // Most of a story's code runs only a few times in one game, too few for V8 to leave its interpreter unasked.
    setFlagsFromString("--always-sparkplug");
    const options = { ...rest, game: game?.trim() || undefined };
    if (!http) {
      const { serveMcpOverStdio } = await import("../../mcp/serve-stdio.js");
      await serveMcpOverStdio(options);
      return;
    }
    const { serveMcpOverHttp } = await import("../../mcp/serve-http.js");
    const { url } = await serveMcpOverHttp({
      ...options,
      allowedHosts: allowHost,
      token: process.env.LANTHORN_TOKEN,
    });
    console.error(`Serving MCP at ${url}`);
  });
