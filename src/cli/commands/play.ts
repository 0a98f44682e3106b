import { Command } from "commander";
import type { PlayOptions } from "../play/play.js";

export default new Command("play")
  .description("play a game by hand, carrying on where you left off")
  .argument("[game]", "a catalog name or a story file (default: the bundled game)")
  .option("--new", "start from the beginning; the earlier playthrough is kept")
  .option("--seed <n>", "start from the beginning with this seed")
  .option("--resume <file>", "carry on an earlier playthrough rather than the latest")
  .action(async (game: string | undefined, options: PlayOptions) => {
    const { play } = await import("../play/play.js");
    await play(game, options);
  });
