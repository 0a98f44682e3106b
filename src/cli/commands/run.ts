import { Command } from "commander";
import { DEFAULT_GAME } from "../../game/catalog/catalog.js";
import { parseSeed } from "../../game/seed.js";
import { addEpisodeOptions, readEpisodeOptions } from "../evaluation/episode-options.js";
import { parsed } from "../parsed.js";

const command = new Command("run")
  .description("have one agent play one game")
  .argument(
    "[game]",
    `a name from \`lanthorn games\`, or a story file (default: ${DEFAULT_GAME}); with --env, one of its tasks`,
  )
  .option("--seed <n>", "the game's seed (default: its benchmark seed)", parsed(parseSeed))
  .option("--json", "print the result as one JSON object")
  .option("--quiet", "print the result without the transcript");

export default addEpisodeOptions(command).action(async (game: string | undefined, { seed, json, quiet }) => {
  const { runOne } = await import("../evaluation/run-one.js");
  await runOne(game, { ...readEpisodeOptions(command), seed, json, quiet });
});
