import { join, resolve } from "node:path";
import envPaths from "env-paths";

const platformData = () => envPaths("lanthorn", { suffix: "" }).data;

/** Where saves, campaigns and runs are kept. */
export const homeDirectory = (): string => resolve(process.env.LANTHORN_HOME || platformData());

/** Where the catalog's story files are kept. */
export const gamesDirectory = (): string =>
  resolve(process.env.LANTHORN_GAMES || join(platformData(), "games"));
