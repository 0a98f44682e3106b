import { join, resolve } from "node:path";
import envPaths from "env-paths";

const platform = () => envPaths("lanthorn", { suffix: "" });

/** Where saves, campaigns and runs are kept. */
export const homeDirectory = (): string => resolve(process.env.LANTHORN_HOME || platform().data);

/** Where the catalog's story files are kept. */
export const gamesDirectory = (): string =>
  resolve(process.env.LANTHORN_GAMES || join(platform().data, "games"));

/** Where whatever can be fetched or computed again is kept. */
export const cacheDirectory = (): string => resolve(process.env.LANTHORN_CACHE || platform().cache);
