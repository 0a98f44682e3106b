import type { Flags } from "../state.js";
import { ABILITIES } from "../tables/abilities.js";
import type { ChangeField } from "../turn/proposal/changes.js";

export type Modal = "character_creation" | "level_up";

/** The one answer to "which modal is active?", for routing, the finish choice, field protection and the time freeze. */
export function activeModal(flags: Flags): Modal | null {
  if (!flags.creationCompleted) return "character_creation";
  const { levelUpInProgress: inProgress, levelUpPending: pending, levelUpAvailable: available } = flags;
  const active =
    (inProgress || pending || available) && inProgress !== false && !(pending === false && !inProgress);
  return active ? "level_up" : null;
}

/** An active modal is either open, or due and waiting for its first turn. */
export const isOpen = (flags: Flags, modal: Modal) =>
  (modal === "level_up" ? flags.levelUpInProgress : flags.creationInProgress) === true;

const OWN_FIELDS: Record<Modal, ChangeField[]> = {
  character_creation: ["name", "level", "hp", "max_hp", ...ABILITIES],
  level_up: ["level", "max_hp", ...ABILITIES],
};

/** The modal that keeps even god mode from a field just now. */
export function protectingModal(flags: Flags, field: ChangeField): Modal | null {
  const modal = activeModal(flags);
  return modal && OWN_FIELDS[modal].includes(field) ? modal : null;
}

export const FINISH_CHOICES = {
  character_creation: {
    id: "finish_character_creation_start_game",
    label: "Finish Character Creation and Start Game",
  },
  level_up: { id: "finish_level_up_return_to_game", label: "Finish Level-Up and Return to Game" },
} as const;
