import { gamesDirectory } from "../../files/directories.js";
import { bundledGame, catalog, isInstalled } from "../../game/index.js";

export function listGames(asJson: boolean): string {
  const games = catalog.map((entry) => ({ ...entry, installed: isInstalled(entry) }));
  if (asJson) return JSON.stringify(games, null, 2);

  const row = (name: string, title: string, maxScore: string, state: string) =>
    `${name.padEnd(15)}${title.padEnd(42)}${maxScore.padStart(9)}  ${state}`;
  const installed = games.filter((game) => game.installed).length;
  return [
    row("Name", "Title", "Max score", "Fetched"),
    ...games.map((game) =>
      row(game.name, game.title, String(game.maxScore ?? "-"), game.installed ? "yes" : "no"),
    ),
    "",
    `${installed} of ${games.length} games are in ${gamesDirectory()}. A game is fetched when it is first named.`,
    `Bundled, and the default: ${bundledGame.name} (${bundledGame.title}).`,
  ].join("\n");
}
