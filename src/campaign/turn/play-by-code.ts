import { CampaignError } from "../errors.js";
import type { CampaignUpdate } from "../requests.js";
import { commandText } from "../routing/god-commands.js";
import { route, type Situation } from "../routing/route.js";
import type { CampaignState } from "../state.js";
import type { Change, ChangeField } from "./proposal/changes.js";
import { resolveTurn } from "./resolve-turn.js";
import { FIRST_SUGGESTIONS, stateText } from "./state-text.js";
import { type PlayedTurn, recordTurn, type TurnHooks } from "./turn.js";

/** A turn in which nothing moves keeps the suggestions that were on offer. */
export function standingSuggestions({ choices }: CampaignState) {
  const standing = choices.filter(({ id }) => id.startsWith("option_")).map(({ label }) => label);
  return standing.length > 0 ? standing : FIRST_SUGGESTIONS;
}

export const saidBy = (input: string, { input: parsed }: Situation) => (parsed.prefix ? input : parsed.text);

/** The turns that need no model: modal choices, god mode's own commands, and anything said to a dead hero. */
export function playByCode(
  input: string,
  situation: Situation,
  hooks: TurnHooks = {},
  notices: string[] = [],
): PlayedTurn {
  const { state } = situation;
  const chosen = route(situation);
  const command = {
    agent: chosen.agent,
    changes: situation.input.changes ?? [],
    suggestions: standingSuggestions(state),
  };
  const draft = resolveTurn(state, command);
  const { dice, events } = draft;
  const warnings = [...notices, ...draft.warnings];
  const begins = !state.flags.creationCompleted && draft.state.flags.creationCompleted;
  const narration = [begins && state.opening, stateText(draft.state)].filter(Boolean).join("\n\n");
  hooks.onOutcome?.({ route: chosen, rolls: dice.rolls, events, warnings });
  if (narration) hooks.onText?.(narration);
  return recordTurn(draft, command, {
    input,
    said: saidBy(input, situation),
    route: chosen,
    narration,
    warnings,
  });
}

/** These depend on the other values. */
const SET_LAST: ChangeField[] = ["xp", "max_hp", "hp"];

export function playUpdate(state: CampaignState, update: CampaignUpdate): PlayedTurn {
  const changes = (Object.entries(update) as [ChangeField, string | number | undefined][])
    .flatMap(([field, value]) =>
      value === undefined ? [] : [{ type: "set", field, value } satisfies Change],
    )
    .sort((a, b) => SET_LAST.indexOf(a.field) - SET_LAST.indexOf(b.field));
  if (changes.length === 0) throw new CampaignError("invalid", "The update names nothing to set.");
  return playEdits(state, changes);
}

/** One turn of god mode that needs no model. If any edit is refused, none is made. */
export function playEdits(state: CampaignState, changes: Change[]): PlayedTurn {
  const text = changes.map(commandText).join("; ");
  const played = playByCode(`GOD MODE: ${text}`, { state, input: { prefix: "god", text, changes } });
  if (played.turn.warnings.length > 0) throw new CampaignError("invalid", played.turn.warnings.join(" "));
  return played;
}
