import { refuse } from "../errors.js";
import { activeModal } from "../modals/active-modal.js";
import { openModal } from "../modals/lifecycle.js";
import { type AgentName, isPlayAgent } from "../routing/agents.js";
import { attacksAfter, inSensibleOrder, restOfAttack } from "../rules/actions/sequence.js";
import { isDue, noteResult } from "../rules/actions/waiting.js";
import { Draft } from "../rules/draft.js";
import { concludeIfOver } from "../rules/fight/ending.js";
import { settleRound } from "../rules/fight/rounds.js";
import { holdCeremony } from "../rules/hero/upgrade.js";
import type { CampaignState } from "../state.js";
import { offerChoices } from "./choices.js";
import { applyChange } from "./proposal/apply-change.js";
import type { Change, ChangeType } from "./proposal/changes.js";

/** All that the rules need to work a turn out again, with no model. */
export interface Command {
  agent: AgentName;
  changes: Change[];
  suggestions: string[];
  summary?: string;
  /** What the narrator was told to get across. No rule reads it, and no view shows it. */
  direction?: string;
}

const ONCE_A_TURN: ChangeType[] = ["rest", "end_turn", "start_encounter"];
const REPEATABLE: ChangeType[] = ["choose", "attack", "cast", "drink"];
/** A second stake or a second sneak is no echo if something else came between. */
const RECURRING: ChangeType[] = ["check", "save", "gold", "pass_time"];
const TWICE_A_TURN: ChangeType[] = ["hazard", "heal", "pass_time"];

function refuseEchoes(change: Change, earlier: Change[]) {
  const alike = earlier.filter(({ type }) => type === change.type);
  if (alike.length > 0 && ONCE_A_TURN.includes(change.type)) refuse("one is allowed in a turn");
  if (alike.length > 1 && TWICE_A_TURN.includes(change.type)) refuse("2 are allowed in a turn");
  if (REPEATABLE.includes(change.type)) return;
  const rivals = RECURRING.includes(change.type) ? earlier.slice(-1) : alike;
  if (rivals.some((other) => JSON.stringify(other) === JSON.stringify(change)))
    refuse("it repeats an earlier change");
}

/** A pure function of the state and the command: playing, replaying and importing all come through here. */
export function resolveTurn(before: CampaignState, { agent, changes, suggestions, summary }: Command): Draft {
  const draft = new Draft(before);
  if (agent === "character_creation" || agent === "level_up") openModal(draft, agent);
  if (agent === "campaign_upgrade") holdCeremony(draft);

  const applied: Change[] = [];
  const ordered = inSensibleOrder(before, changes);
  for (const [index, change] of ordered.entries()) {
    let outcome: unknown;
    let due = true;
    const done = draft.attempt(change.type, () => {
      due = isDue(draft, change);
      if (!due) return;
      refuseEchoes(change, applied);
      outcome = applyChange(draft, change, agent, attacksAfter(change, ordered.slice(index + 1)));
      applied.push(change);
      if (draft.state.flags.creationCompleted) concludeIfOver(draft);
    });
    noteResult(draft, change, !due ? "skipped" : done ? outcome : "refused");
  }
  const remainder = restOfAttack(draft, applied);
  if (remainder) draft.attempt("attack", () => applyChange(draft, remainder, agent));
  const resumed = agent === "level_up" && !activeModal(draft.state.flags);
  if (isPlayAgent(agent) || resumed) settleRound(draft);
  // An edit can end a fight, which otherwise takes a moment.
  if (agent === "god_mode") draft.state.clock = before.clock;

  if (summary) Object.assign(draft.state, { summary, summarizedAt: draft.state.turn });
  draft.state.choices = offerChoices(before, draft.state, suggestions);
  return draft;
}
