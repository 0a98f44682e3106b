import { picked } from "../rules/hero/sheet.js";
import type { CampaignState, Choice, Hero } from "../state.js";
import { CLASS_IDS } from "../tables/classes.js";
import { titleCase } from "../text.js";
import { isOpen, type Modal } from "./active-modal.js";
import { swappable } from "./changeable.js";
import { RECOMMENDED } from "./choose.js";
import {
  headingOf,
  idOf,
  labelOf,
  optionsOf,
  type PlayerDecision,
  placesLeft,
  STAGES,
} from "./decisions/decision.js";
import { decisionsFor, nextDecision, openDecisions } from "./decisions/decisions.js";

const option = (id: string, label: string): Choice => ({ id, label, change: { type: "choose", option: id } });

const offers = (hero: Hero, decision: PlayerDecision, heading = "") =>
  optionsOf(hero, decision).map((value) =>
    option(
      idOf(decision, value),
      [heading + labelOf(decision, value), decision.detail?.(value)].filter(Boolean).join(": "),
    ),
  );

const swaps = (decision: PlayerDecision, values: string[]) =>
  values.map((value) => option(`drop_${idOf(decision, value)}`, `Swap ${labelOf(decision, value)}`));

/** In the review, each pick can be changed by itself. */
function secondThoughts(hero: Hero): Choice[] {
  const changes = decisionsFor(hero, true).flatMap((decision) => {
    const { key } = decision;
    if (["score", "subclass", "concept", "personality"].includes(key)) return [];
    if (key === "spell" || key === "cantrip") return swaps(decision, picked(hero, key));
    return picked(hero, key).length > 0
      ? [option(`change_${key}`, `Change the ${headingOf(key).toLowerCase()}`)]
      : [];
  });
  const redos = STAGES.map((stage) =>
    option(`redo_${stage}`, stage === "mechanics" ? "Build the character again" : `Change the ${stage}`),
  );
  return [...redos, ...changes];
}

export function modalChoices(state: CampaignState, modal: Modal): Choice[] {
  const { hero, flags } = state;
  const creating = modal === "character_creation";
  if (!creating && !isOpen(flags, modal)) {
    return [
      { id: "begin_level_up", label: `Advance to level ${hero.level + 1}`, change: { type: "open_modal" } },
    ];
  }
  const next = nextDecision(hero, creating);
  if (!next && creating) return secondThoughts(hero);
  if (!next)
    return decisionsFor(hero, false).flatMap((decision) => swaps(decision, swappable(hero, decision.key)));
  const shortcuts =
    next.key === "concept" && picked(hero, "class").length === 0
      ? CLASS_IDS.map((id) => option(`ready_made_${id}`, `Ready-made ${titleCase(id)}`))
      : [option(RECOMMENDED, "Take the recommended options for the rest")];
  return [...offers(hero, next), ...shortcuts];
}

/** Between modals: a way to make the picks that the rules call for and that a stored hero lacks. */
export function lateChoices({ hero }: CampaignState): Choice[] {
  const [next] = openDecisions(hero);
  if (!next) return [];
  const heading = `${headingOf(next.key)}, `;
  return [...offers(hero, next, heading).slice(0, 12), option(RECOMMENDED, "Take the recommended picks")];
}

/** What an open modal asks next, if anything. */
export function modalQuestion(hero: Hero, modal: Modal): string | undefined {
  const next = nextDecision(hero, modal === "character_creation");
  if (!next) return undefined;
  const left = placesLeft(hero, next);
  const heading = modal === "level_up" ? `Level ${hero.level}` : titleCase(next.stage ?? "mechanics");
  const ownWords = ["concept", "name", "personality"].includes(next.key)
    ? `, or type your own after "${next.key}:"`
    : "";
  return `${heading}: choose ${next.asks}${left > 1 ? ` (${left} to go)` : ""}${ownWords}.`;
}
