export type { CampaignReplay, Campaigns, Retold, TurnResult } from "./campaigns.js";
export {
  type CampaignEnvironmentOptions,
  type CampaignProgress,
  createCampaignEnvironment,
} from "./environment.js";
export { CampaignError, type CampaignErrorCode } from "./errors.js";
export * from "./intent/index.js";
export { activeModal, FINISH_CHOICES, type Modal } from "./modals/active-modal.js";
export { type CampaignsOptions, openCampaigns } from "./open-campaigns.js";
export {
  type CampaignUpdate,
  type Correction,
  campaignUpdateSchema,
  correctionSchema,
  instructionSchema,
  type NarrationEdit,
  narrationEditSchema,
  type Renaming,
  type Retelling,
  renamingSchema,
  retellingSchema,
  type TurnRequest,
  turnRequestSchema,
} from "./requests.js";
export { AGENT_NAMES } from "./routing/agents.js";
export type { CampaignMode } from "./routing/mode.js";
export type { ExplicitMode, Route } from "./routing/route.js";
export type { Roll } from "./rules/dice.js";
export type { TurnOptions } from "./running-turns.js";
export { LARGEST_IMPORT } from "./store/exchange/import-json.js";
export { CLASS_IDS, type ClassId } from "./tables/classes.js";
export { SETTINGS } from "./tables/settings.js";
export type { Change } from "./turn/proposal/changes.js";
export { type NewCampaign, newCampaignSchema } from "./turn/start.js";
export type { CampaignTurn, TurnOutcome } from "./turn/turn.js";
export type { CampaignView } from "./view/campaign-view.js";
export type { Sheet } from "./view/sheet-view.js";
export {
  combatLines,
  instructionLines,
  outcomeLines,
  partyLines,
  routeLine,
  statusLines,
  turnText,
} from "./view/turn-text.js";
