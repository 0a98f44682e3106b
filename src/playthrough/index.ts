export { type Branch, lineTo, type Moment } from "./history.js";
export { MOST_TURNS, Playthrough } from "./playthrough.js";
export { PlaythroughError } from "./playthrough-error.js";
export {
  PlaythroughStore,
  type PlaythroughSummary,
  type StoredPlaythrough,
} from "./store/playthrough-store.js";
export { UPLOAD_EXTENSION, uploadsFolder } from "./store/stories.js";
