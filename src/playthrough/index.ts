export { otherStatus } from "../game/index.js";
export { CommandListReader, type Listed, pausesForReturn } from "./command-list.js";
export { type Branch, lineTo, type Moment } from "./history.js";
export { MOST_TURNS, Playthrough } from "./playthrough.js";
export {
  isPlaythroughId,
  PlaythroughStore,
  type StoredPlaythrough,
} from "./store/playthrough-store.js";
export { type Upload, type Uploads, uploadId } from "./store/uploads.js";
