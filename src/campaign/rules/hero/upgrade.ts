import type { CampaignState } from "../../state.js";
import { MAX_LEVEL } from "../../tables/progression.js";
import type { Draft } from "../draft.js";
import { keepingWounds, nameOf } from "./sheet.js";

/** The tier whose ceremony is due. A tier is never lost, so each ceremony comes once. */
export function dueUpgrade({ hero, flags }: CampaignState): "divine" | "sovereign" | null {
  if (!flags.creationCompleted || hero.hp === 0) return null;
  if (hero.tier === "divine") return hero.universeControl >= 70 ? "sovereign" : null;
  const worthy = hero.level >= MAX_LEVEL || hero.divinePotential >= 100 || flags.ascensionGranted;
  return hero.tier === "mortal" && worthy ? "divine" : null;
}

export function holdCeremony(draft: Draft) {
  const tier = dueUpgrade(draft.before);
  if (!tier) return;
  keepingWounds(draft.hero, () => {
    draft.hero.tier = tier;
  });
  delete draft.state.flags.ascensionGranted;
  const event = `${nameOf(draft.hero)} ascends and becomes ${tier}. Every ability score rises by 2.`;
  draft.tell(event);
  draft.facts.push(event);
}
