export { AIDS, type AidName, type Aids } from "./aids.js";
export { type CheckOptions, checkEnvironment } from "./check-environment.js";
export { createEnvironment, listEnvironments } from "./create-environment.js";
export type * from "./environment.js";
export {
  DEFAULT_MAX_STEPS,
  type EnvironmentOptions,
  type EnvironmentPrompts,
  type ExtraReward,
} from "./environment-options.js";
export * from "./extractors.js";
export type { GameEnvironment } from "./game-environment.js";
export type { GameHidden, GameState } from "./game-state.js";
export { type InvalidActionOptions, resolveAction } from "./invalid-action.js";
export { createObservation, extendObservation } from "./observation.js";
export * from "./rewards.js";
