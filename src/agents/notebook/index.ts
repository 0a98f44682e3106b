export { clip } from "../../text/clip.js";
export { describeExits, mapText } from "./atlas-text.js";
export { describeScore } from "./describe-score.js";
export { findRoom } from "./find-room.js";
export { excerpt, newestThatFit } from "./fit.js";
export { describeSighting, Notebook, type NotebookJSON } from "./notebook.js";
export {
  commandKey,
  describeAttempt,
  describeMove,
  type Move,
  type Place,
  PlaceHistory,
} from "./place-history.js";
