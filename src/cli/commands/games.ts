import { Command } from "commander";

const download = new Command("download")
  .description("fetch the games that are missing or damaged")
  .argument("[games...]", "catalog names (default: all of them)")
  .action(async (names: string[]) => {
    const { downloadGames } = await import("../games/download-games.js");
    await downloadGames(names);
  });

export default new Command("games")
  .description("list the games that can be played by name")
  .option("--json", "print the catalog as JSON")
  .addCommand(download)
  .action(async ({ json }: { json?: boolean }) => {
    const { listGames } = await import("../games/list-games.js");
    console.log(listGames(json === true));
  });
