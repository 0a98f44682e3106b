import type { Route } from "../routing/route.js";
import type { Roll } from "../rules/dice.js";
import type { Draft } from "../rules/draft.js";
import type { CampaignState } from "../state.js";
import type { Command } from "./resolve-turn.js";

/** What the rules made of a turn. It is known before the narration begins. */
export interface TurnOutcome {
  route: Route;
  rolls: Roll[];
  events: string[];
  warnings: string[];
}

export interface CampaignTurn extends TurnOutcome {
  /** 0 is the opening. */
  number: number;
  input: string;
  /** The input, or the label of the choice that it picked. */
  said: string;
  narration: string;
  choices: { id: string; label: string }[];
}

export interface TurnHooks {
  signal?: AbortSignal;
  /** The route, the rolls and what changed, before the narration starts. Nothing is committed yet. */
  onOutcome?: (outcome: TurnOutcome) => void;
  onText?: (piece: string) => void;
}

/** A turn with all that is kept of it. */
export interface PlayedTurn {
  turn: CampaignTurn;
  command: Command;
  state: CampaignState;
  facts: string[];
}

export type Telling = Pick<CampaignTurn, "input" | "said" | "route" | "narration" | "warnings">;

export function recordTurn(
  { state, dice, events, facts }: Draft,
  command: Command,
  telling: Telling,
): PlayedTurn {
  const choices = state.choices.map(({ id, label }) => ({ id, label }));
  return {
    turn: { number: state.turn, ...telling, rolls: dice.rolls, events, choices },
    command,
    state,
    facts,
  };
}
