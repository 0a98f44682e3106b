import { activeModal, isOpen, type Modal } from "../modals/active-modal.js";
import { RECOMMENDED } from "../modals/choose.js";
import { STAGES } from "../modals/creation.js";
import { openDecisions } from "../modals/decisions.js";
import { modeOf } from "../routing/mode.js";
import { finishChoice } from "../routing/parse-input.js";
import { picked } from "../rules/sheet.js";
import type { CampaignState, Choice } from "../state.js";
import { CLASS_IDS } from "../tables/classes.js";
import { titleCase } from "../text.js";
import { combatChoices } from "./combat-choices.js";

const option = (id: string, label: string): Choice => ({ id, label, change: { type: "choose", option: id } });

function modalChoices({ hero, flags }: CampaignState, modal: Modal): Choice[] {
  const creating = modal === "character_creation";
  if (!creating && !isOpen(flags, modal)) {
    return [
      { id: "begin_level_up", label: `Advance to level ${hero.level + 1}`, change: { type: "open_modal" } },
    ];
  }
  const [next] = openDecisions(hero);
  if (!next) return creating ? STAGES.map((stage) => option(`redo_${stage}`, `Change the ${stage}`)) : [];
  const offered = next.options().map(({ id, label }) => option(id, label));
  if (next.key !== "concept" || picked(hero, "class").length > 0) {
    return [...offered, option(RECOMMENDED, "Take the recommended options for the rest")];
  }
  return [...offered, ...CLASS_IDS.map((id) => option(`ready_made_${id}`, `Ready-made ${titleCase(id)}`))];
}

function choicesInMode(state: CampaignState, suggestions: string[]): Choice[] {
  const mode = modeOf(state);
  if (mode === "character_creation" || mode === "level_up") return modalChoices(state, mode);
  if (mode === "campaign_upgrade") return [{ id: "begin_ascension", label: "Begin the ascension ceremony" }];
  if (mode === "combat") return combatChoices(state);
  return mode === "dead" ? [] : suggestions.map((label, index) => ({ id: `option_${index + 1}`, label }));
}

/** The finish choice comes once and last, when the turn began in a modal and has not left it. */
export function offerChoices(before: CampaignState, after: CampaignState, suggestions: string[]): Choice[] {
  const finish = activeModal(before.flags) === modeOf(after) ? finishChoice(after) : undefined;
  return [...choicesInMode(after, suggestions), ...(finish ? [finish] : [])];
}
