#!/usr/bin/env node
import { Command } from "commander";
import manifest from "../../package.json" with { type: "json" };

const COMMANDS = {
  campaign: () => import("./commands/campaign.js"),
  eval: () => import("./commands/eval.js"),
  export: () => import("./commands/export.js"),
  games: () => import("./commands/games.js"),
  mcp: () => import("./commands/mcp.js"),
  play: () => import("./commands/play.js"),
  replay: () => import("./commands/replay.js"),
  report: () => import("./commands/report.js"),
  run: () => import("./commands/run.js"),
  serve: () => import("./commands/serve.js"),
  worker: () => import("./commands/worker.js"),
};

const program = new Command("lanthorn")
  .description(manifest.description)
  .version(manifest.version)
  .showSuggestionAfterError();

// Loading only the command asked for keeps start-up short.
const all = Object.entries(COMMANDS);
const asked = all.filter(([name]) => name === process.argv[2]);
for (const [, load] of asked.length > 0 ? asked : all) program.addCommand((await load()).default);

// A reader such as `head` may close the pipe early; that is no failure.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
  process.exit(0);
});

try {
  await program.parseAsync();
} catch (error) {
  console.error(
    process.env.LANTHORN_DEBUG || !(error instanceof Error) ? error : `lanthorn: ${error.message}`,
  );
  process.exitCode = 1;
}
