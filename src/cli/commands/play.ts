import { Command } from "commander";
import type { PlayOptions } from "../play/play.js";

export default new Command("play")
  .description("play a game by hand, carrying on where you left off")
  .argument("[game]", "a catalog name or a story file (default: the bundled game)")
  .option("--new", "start from the beginning; the earlier playthrough is kept")
  .option("--seed <n>", "start from the beginning with this seed")
  .option("--list", "list the games that are kept, from the terminal, the browser and MCP")
  .option("--resume <id>", "carry on one of them rather than the latest, by its id or its file")
  .action(async (game: string | undefined, options: PlayOptions) => {
    const { play } = await import("../play/play.js");
    await play(game, options);
  });
