import { type ChangeType, changeSchema } from "../turn/proposal/changes.js";

export const AGENT_NAMES = [
  "god_mode",
  "character_creation",
  "level_up",
  "campaign_upgrade",
  "combat",
  "dialogue",
  "info",
  "planning",
  "story",
] as const;
export type AgentName = (typeof AGENT_NAMES)[number];

/** These differ in voice only: each may propose all that a player can do. */
export const PLAY_AGENTS = ["story", "combat", "dialogue", "info", "planning"] as const;
export const isPlayAgent = (agent: AgentName) => PLAY_AGENTS.some((name) => name === agent);

const GOD_ONLY: ChangeType[] = ["set", "restore", "grant", "grant_ascension"];
const MODALS_ONLY: ChangeType[] = ["describe", "domain"];
/** Only the player's own words and choices carry these. */
const CODE_ONLY: ChangeType[] = ["open_modal", "finish_modal"];
const OUT_OF_CHARACTER: ChangeType[] = ["backstory", "instruction", "correct", "rename"];

const IN_PLAY = changeSchema.options
  .map((form) => form.shape.type.value)
  .filter((type) => ![...GOD_ONLY, ...MODALS_ONLY, ...CODE_ONLY].includes(type));

/** The only changes that each agent may propose. */
export const VERBS: Record<AgentName, ChangeType[]> = {
  god_mode: [
    ...GOD_ONLY,
    "gain_item",
    "lose_item",
    "gold",
    "character",
    "quest",
    "move",
    "condition",
    "start_encounter",
    "end_encounter",
    "join",
    "leave",
    "fact",
    ...OUT_OF_CHARACTER,
  ],
  character_creation: ["choose", "describe", "backstory", "instruction"],
  level_up: ["choose", ...OUT_OF_CHARACTER],
  campaign_upgrade: ["domain", "fact", "instruction"],
  combat: IN_PLAY,
  dialogue: IN_PLAY,
  info: IN_PLAY,
  planning: IN_PLAY,
  story: IN_PLAY,
};

/** What sets the first scene, in the turn that finishes creation. */
export const OPENING_VERBS: ChangeType[] = [
  "plot",
  "move",
  "character",
  "quest",
  "fact",
  "gain_item",
  "lose_item",
  "join",
];
