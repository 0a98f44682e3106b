export type { Outcome } from "./actions/listing/outcome.js";
export {
  actionOutcomes,
  changesWorld,
  type ProbeOptions,
  tryActions,
  validActions,
} from "./actions/valid-actions.js";
export { whyUnfair } from "./grammar/why-unfair.js";
export * from "./inspect.js";
export * from "./map/index.js";
export { type Precondition, type Requirement, requirementsOf } from "./requirements.js";
export { type Fact, factCell, factValue, keyOf } from "./state/fact.js";
export { probeCount, tryStep } from "./state/try-step.js";
export { describeFact, type FactInfo, worldFacts, worldHash } from "./state/world-facts.js";
export type { PartOfSpeech } from "./vocabulary/vocabulary.js";
export { WorldView } from "./world-view.js";
