// All that web/ may import from the server.

export type { CampaignTurn, CampaignView, Roll, Sheet, TurnOutcome } from "../campaign/index.js";
export type { Screen, Span } from "../game/index.js";
export type { CampaignList, CampaignTable, TableUpdate } from "./campaign/schemas.js";
export type { Book } from "./library/schemas.js";
export type { MapView } from "./map-view.js";
export type { PlaySummary, PlayTurn, PlayUpdate, PlayView } from "./play/schemas.js";
export type {
  Comparison,
  Estimate,
  RunList,
  RunReport,
  RunsReport,
  TrajectoryView,
} from "./results/schemas.js";
export type { Setup } from "./setup-routes.js";
export type {
  Control,
  EpisodeAddress,
  EpisodeView,
  ModelCalls,
  StepView,
  WatchSummary,
  WatchUpdate,
  WatchView,
} from "./watch/schemas.js";
