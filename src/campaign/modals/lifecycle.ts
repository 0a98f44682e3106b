import type { Draft } from "../rules/draft.js";
import { featuresAt, keepingWounds, nameOf } from "../rules/hero/sheet.js";
import { isOpen, type Modal } from "./active-modal.js";
import { completeCreation } from "./creation.js";
import { openDecisions } from "./decisions/decisions.js";
import { guardLevelUp, hasEarnedLevel, noteEarnedLevel } from "./level-flags.js";
import { settleSubclass } from "./picks.js";

export function openModal(draft: Draft, modal: Modal) {
  const { flags, hero } = draft.state;
  if (isOpen(flags, modal)) return;
  if (modal === "character_creation") {
    flags.creationInProgress = true;
    return;
  }
  Object.assign(flags, { levelUpInProgress: true, levelUpPending: true });
  // A trigger with no experience behind it opens a modal that can only be left.
  if (!hasEarnedLevel(hero)) return;
  keepingWounds(hero, () => hero.level++);
  draft.tell(`${nameOf(hero)} reaches level ${hero.level}.`);
}

/** Leaves the modal, or says which required choices are open. Further earned levels follow in turn. */
export function finishModal(draft: Draft, modal: Modal) {
  const { hero, flags } = draft.state;
  const open = openDecisions(hero).map((decision) => decision.asks);
  if (open.length > 0) return draft.tell(`Not finished yet. Still to choose: ${open.join("; ")}.`);
  if (modal === "character_creation") return completeCreation(draft);

  settleSubclass(hero);
  const gained = featuresAt(hero, hero.level);
  draft.tell(`Level ${hero.level} is complete${gained.length > 0 ? `, with ${gained.join(", ")}` : ""}.`);
  guardLevelUp(flags);
  noteEarnedLevel(draft);
  if (hasEarnedLevel(hero)) openModal(draft, modal);
}
