export { keyNamed, type Screen, type Span } from "../zmachine/index.js";
export {
  bundledGame,
  type CatalogEntry,
  catalog,
  DEFAULT_GAME,
  findEntry,
  knownGames,
} from "./catalog/catalog.js";
export { DownloadError, downloadGame } from "./catalog/download-game.js";
export { GameNotFoundError } from "./catalog/game-not-found-error.js";
export { isInstalled, storyPath } from "./catalog/story-path.js";
export { familyOf } from "./family.js";
export { Game, type ResetOptions, type StepOptions } from "./game.js";
export { type GameOptions, type OpenGameOptions, openGame, openGameFromBytes } from "./open-game.js";
export { otherStatus } from "./screen/other-status.js";
export { peekShown } from "./screen/peek-shown.js";
export { screenText } from "./screen/screen-text.js";
export { shownText } from "./screen/shown-text.js";
export { freshSeed, parseSeed } from "./seed.js";
export { Snapshot } from "./snapshot.js";
export type { GameObject } from "./surroundings/surroundings.js";
export type { Turn } from "./turn.js";
