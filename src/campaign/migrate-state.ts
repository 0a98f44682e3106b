import { Lore } from "./lore.js";
import { ifAllowed } from "./rules/fight/tactics.js";
import type { CampaignState } from "./state.js";
import { upgradeRulesState } from "./store/first-format/upgrade-state.js";
import { type ActionChange, planAction } from "./turn/proposal/apply-change.js";

/** A state as each turn stores it. The lore is stored apart, an entry at a time. */
export type TurnState = Omit<CampaignState, "lore">;

/** A fight's stored choices passed the rules of their day, and what is offered must never be refused. */
function withoutRefusedChoices(stored: TurnState): TurnState {
  if (!stored.encounter) return stored;
  const state = { ...stored, lore: Lore.empty };
  const choices = stored.choices.filter(
    ({ change }) =>
      !change ||
      !["attack", "cast", "feature", "drink", "flee"].includes(change.type) ||
      ifAllowed(() => planAction(state, change as ActionChange)),
  );
  return { ...stored, choices };
}

/** Each step takes a state from one version to the next; version 1 is 0.1.0's. Never edit a released step. */
const STEPS: ((old: TurnState) => TurnState)[] = [(old) => withoutRefusedChoices(upgradeRulesState(old))];

export const STATE_VERSION = STEPS.length + 1;

/** Every stored state is read through here: from the database, an export or an environment's saved state. */
export const migrateState = (stored: object, version: number): TurnState =>
  STEPS.slice(version - 1).reduce((state, step) => step(state), stored as TurnState);
