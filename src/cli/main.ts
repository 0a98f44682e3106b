#!/usr/bin/env node
import { readdirSync } from "node:fs";
import { createRequire } from "node:module";
import { Command } from "commander";

const { version, description } = createRequire(import.meta.url)("../../package.json");
const program = new Command("lanthorn").description(description).version(version).showSuggestionAfterError();

// Each file in commands/ is one command. Loading only the one asked for keeps start-up short.
const folder = new URL("commands/", import.meta.url);
const files = readdirSync(folder).filter((file) => file.endsWith(".js"));
const asked = files.filter((file) => file === `${process.argv[2]}.js`);
for (const file of asked.length > 0 ? asked : files) {
  const module: { default: Command } = await import(new URL(file, folder).href);
  program.addCommand(module.default);
}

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
