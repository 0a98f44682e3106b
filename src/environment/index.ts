export { AIDS, type AidName, type Aids, type Room } from "./aids.js";
export { type CheckOptions, checkEnvironment } from "./check-environment.js";
export type * from "./environment.js";
export * from "./extractors.js";
export { type InvalidActionOptions, resolveAction } from "./invalid-action.js";
export { createObservation, extendObservation } from "./observation.js";
export * from "./rewards.js";
