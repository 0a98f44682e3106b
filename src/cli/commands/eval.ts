import { existsSync } from "node:fs";
import { Command } from "commander";
import { commaList, wholeNumber } from "../../agents/parse-option.js";
import { parseSeed } from "../../game/seed.js";
import { addEpisodeOptions, readEpisodeOptions } from "../evaluation/episode-options.js";
import { addParallelOptions } from "../evaluation/parallel-options.js";
import { parsed } from "../parsed.js";

/** A comma is part of a path that exists, and of a pattern's `{a,b}`. */
const gameList = (text: string) =>
  existsSync(text)
    ? [text]
    : (text.match(/(\{[^{}]*\}|[^,])+/g) ?? []).map((name) => name.trim()).filter(Boolean);

const command = new Command("eval")
  .description("play games × trials into a folder; the same command resumes")
  .option(
    "--games <list...>",
    "names, story files, folders or patterns, with commas between them, or `all`; with --env, some of its tasks",
    (text, earlier: string[] = []) => earlier.concat(gameList(text)),
  )
  .option("--trials <n>", "episodes of each game (default: 1)", parsed(wholeNumber(1, 100_000)))
  .option(
    "--seed <n>",
    "trial i uses this seed plus i (default: each game's benchmark seed)",
    parsed(parseSeed),
  )
  .option("--fixed-seed", "use the same seed for every trial")
  .option("--no-fixed-seed", "do not, although the protocol does")
  .option("--out <dir>", "the run's folder (default: one under LANTHORN_HOME, named after the settings)")
  .option(
    "--ablate <parts>",
    "run again without each of these parts of the agent, or `all`",
    parsed(commaList),
  )
  .option("--queue <url>", "have workers play the episodes, through Redis")
  .option("--json", "print the report as JSON");

export default addEpisodeOptions(addParallelOptions(command)).action(async (options) => {
  if (!(options.games || options.env || options.protocol))
    command.error("error: say what to play with --games <list>, --env <file> or --protocol <name>");
  const { runMany } = await import("../evaluation/run-many.js");
  await runMany({ ...options, ...readEpisodeOptions(command) });
});
