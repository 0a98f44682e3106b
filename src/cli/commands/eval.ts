import { Command } from "commander";
import { commaList, wholeNumber } from "../../agents/parse-option.js";
import { parseSeed } from "../../game/seed.js";
import { addParallelOptions } from "../evaluation/parallel-options.js";
import { addPlayOptions, readPlayOptions } from "../evaluation/play-options.js";
import { parsed } from "../parsed.js";

const command = new Command("eval")
  .description("play games × trials into a folder; the same command resumes")
  .requiredOption(
    "--games <list>",
    "names or story files, with commas between them, or `all`",
    parsed(commaList),
  )
  .option("--trials <n>", "episodes of each game", parsed(wholeNumber(1, 100_000)), 1)
  .option(
    "--seed <n>",
    "trial i uses this seed plus i (default: each game's benchmark seed)",
    parsed(parseSeed),
  )
  .option("--fixed-seed", "use the same seed for every trial")
  .option("--out <dir>", "the run's folder (default: one under LANTHORN_HOME, named after the settings)")
  .option(
    "--ablate <parts>",
    "run again without each of these parts of the agent, or `all`",
    parsed(commaList),
  )
  .option("--queue <url>", "have workers play the episodes, through Redis")
  .option("--json", "print the report as JSON");

export default addPlayOptions(addParallelOptions(command)).action(async (options) => {
  const { runMany } = await import("../evaluation/run-many.js");
  await runMany({ ...options, ...readPlayOptions(command) });
});
