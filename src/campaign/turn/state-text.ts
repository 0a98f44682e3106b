import { isOpen } from "../modals/active-modal.js";
import { outfitted } from "../modals/creation.js";
import { modalQuestion } from "../modals/modal-choices.js";
import { modeOf } from "../routing/mode.js";
import { nameOf } from "../rules/hero/sheet.js";
import type { CampaignState, Hero } from "../state.js";
import { belongingsLine, sheetLines } from "../view/sheet-lines.js";

export const FIRST_SUGGESTIONS = ["Look around"];

function reviewText(unequipped: Hero): string {
  const hero = outfitted(unequipped);
  return [
    "Review your character.",
    ...sheetLines(hero),
    belongingsLine(hero.copper / 100, hero.inventory),
  ].join("\n");
}

/** What code itself has to say about where things stand: a modal's question, or the hero's death. */
export function stateText(state: CampaignState): string {
  const { hero, flags } = state;
  const mode = modeOf(state);
  if (mode === "dead")
    return `${nameOf(hero)} is dead. Rewind to an earlier turn, or type GOD MODE: restore.`;
  if (mode !== "character_creation" && (mode !== "level_up" || !isOpen(flags, mode))) return "";

  const question = modalQuestion(hero, mode);
  return question ?? (mode === "level_up" ? `Level ${hero.level} is ready to finish.` : reviewText(hero));
}
