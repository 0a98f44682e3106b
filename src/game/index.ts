export { bundledGame, type CatalogEntry, catalog, DEFAULT_GAME, findEntry } from "./catalog/catalog.js";
export { DownloadError, downloadGame } from "./catalog/download-game.js";
export { GameNotFoundError } from "./catalog/game-not-found-error.js";
export { isInstalled, storyPath } from "./catalog/story-path.js";
export { gamesDirectory, homeDirectory } from "./directories.js";
export { freshSeed, parseSeed } from "./seed.js";
export { writeWhole } from "./write-whole.js";
