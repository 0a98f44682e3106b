import { catalog, findEntry, type Game, openGame } from "../game/index.js";
import type { EnvironmentOptions } from "./environment-options.js";
import { GameEnvironment } from "./game-environment.js";

/** The suite's 57 games, as names for `createEnvironment`. */
export const listEnvironments = (): string[] => catalog.map(({ name }) => `jericho:${name}`);

/** Turns `jericho` or `all` into the suite's games, and `jericho:zork1` into `zork1`. */
export function expandGameName(name: string): string[] {
  if (/^\s*(jericho|all)\s*$/i.test(name)) return catalog.map((entry) => entry.name);
  return [name.replace(/^\s*jericho:/i, "")];
}

/** An environment whose tasks are the given games: names, story files, or games that are already open. */
export async function createEnvironment(
  games: string | Game | readonly (string | Game)[],
  options: EnvironmentOptions = {},
): Promise<GameEnvironment> {
  const wanted = [games]
    .flat()
    .flatMap<string | Game>((game) => (typeof game === "string" ? expandGameName(game) : game.fork()));
  if (wanted.length === 0) throw new Error("Name at least one game.");
  // A path or a mistyped name is tried now. A catalog game, which may need fetching, waits until it is played.
  const tasks = wanted.map((game) =>
    typeof game === "string" ? (findEntry(game)?.name ?? openGame(game)) : game,
  );
  const opened = await Promise.all(tasks);
  return new GameEnvironment(opened, options);
}
