export type { Receipt } from "./episode/call-log.js";
export { Episode, type EpisodeOptions } from "./episode/episode.js";
export type { Ending, EpisodeResult, ScorePoint } from "./episode/tally.js";
export { ReplayMismatchError } from "./episode/verify.js";
export * from "./estimate-value.js";
export { loadAgent } from "./load-agent.js";
export { type Estimate, estimate } from "./statistics.js";
export * from "./trajectories.js";
