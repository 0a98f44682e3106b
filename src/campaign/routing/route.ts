import type { Classification } from "../intent/index.js";
import { activeModal, isOpen } from "../modals/active-modal.js";
import { openDecisions } from "../modals/decisions/decisions.js";
import { hasEarnedLevel } from "../modals/level-flags.js";
import { dueUpgrade } from "../rules/hero/upgrade.js";
import type { CampaignState } from "../state.js";
import type { Change } from "../turn/proposal/changes.js";
import { type AgentName, PLAY_AGENTS } from "./agents.js";

export const MODES = PLAY_AGENTS;
export type ExplicitMode = (typeof MODES)[number];

export interface Route {
  /** The rule's place in the table, from 1. */
  rule: number;
  name: string;
  agent: AgentName;
  reason: string;
}

export interface PlayerInput {
  prefix?: "god" | "think";
  /** The words after any prefix, or a choice's label. */
  text: string;
  /** What the input does, where that is clear without a model. */
  changes?: Change[];
  /** The player asks in their own words to leave the modal. */
  finishing?: boolean;
}

export interface Situation {
  state: CampaignState;
  input: PlayerInput;
  /** The classifier's reading, if it was asked. */
  reading?: Classification;
  mode?: ExplicitMode;
}

type Match = [agent: AgentName, reason: string];

const MODAL_NAMES = { character_creation: "Character creation", level_up: "A level-up" };

/** Why rule 7 did not decide. */
function passedOver({ reading }: Situation) {
  if (!reading) return "no intent was read";
  return reading.intent ? "the intent read as level_up, but no level is earned" : "the classifier was unsure";
}

/** The first rule that matches wins. */
const RULES: Record<string, (situation: Situation) => Match | false | null | undefined> = {
  god_mode_prefix: ({ input }) => input.prefix === "god" && ["god_mode", "The input begins with GOD MODE:"],

  creation_complete: ({ state, input }) =>
    activeModal(state.flags) === "character_creation" &&
    input.changes?.[0]?.type === "finish_modal" &&
    openDecisions(state.hero).length === 0 && ["story", "Character creation is complete"],

  modal_lock({ state: { flags } }) {
    const modal = activeModal(flags);
    return modal && isOpen(flags, modal) && [modal, `${MODAL_NAMES[modal]} is open`];
  },

  campaign_upgrade({ state }) {
    const tier = dueUpgrade(state);
    return tier && ["campaign_upgrade", `The ascension to ${tier} is due`];
  },

  modal_due({ state }) {
    const modal = activeModal(state.flags);
    return modal && [modal, `${MODAL_NAMES[modal]} is due`];
  },

  active_combat: ({ state }) => state.encounter && ["combat", `A fight is in round ${state.encounter.round}`],

  intent({ state, reading }) {
    if (!reading?.intent || (reading.intent === "level_up" && !hasEarnedLevel(state.hero))) return null;
    return [
      reading.intent,
      `The input reads as ${reading.intent} (confidence ${reading.confidence.toFixed(2)})`,
    ];
  },

  explicit_mode(situation) {
    const { input, mode } = situation;
    if (input.prefix === "think") return ["planning", "The input begins with THINK:"];
    return mode && [mode, `The caller asked for ${mode}, and ${passedOver(situation)}`];
  },
};

export function route(situation: Situation): Route {
  const rules = Object.entries(RULES);
  for (const [index, [name, match]] of rules.entries()) {
    const matched = match(situation);
    if (matched) return { rule: index + 1, name, agent: matched[0], reason: matched[1] };
  }
  return {
    rule: rules.length + 1,
    name: "story",
    agent: "story",
    reason: `No other rule matched: ${passedOver(situation)}`,
  };
}

/** Whether the state alone settles the route, whatever the words mean. */
export const isForced = ({ rule }: Route) => rule <= 6;

/** The voice of a turn that freezes the world. Only the player's own say-so does, never a reading of their words. */
export function frozenVoice({ input, mode }: Situation): "info" | "planning" | undefined {
  if (input.changes || input.prefix === "god") return undefined;
  if (input.prefix === "think") return "planning";
  return mode === "info" || mode === "planning" ? mode : undefined;
}
