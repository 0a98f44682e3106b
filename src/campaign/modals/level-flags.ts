import type { Draft } from "../rules/draft.js";
import type { Flags, Hero } from "../state.js";
import { levelForXp } from "../tables/progression.js";

export const hasEarnedLevel = (hero: Hero) => levelForXp(hero.xp) > hero.level;

export function guardLevelUp(flags: Flags) {
  Object.assign(flags, { levelUpInProgress: false, levelUpPending: false, levelUpAvailable: false });
}

/** Brings the triggers into line with experience. A newly earned level clears the guards. */
export function noteEarnedLevel(draft: Draft) {
  const { flags, hero } = draft.state;
  if (flags.levelUpInProgress) return;
  if (!hasEarnedLevel(hero)) {
    if (flags.levelUpPending) guardLevelUp(flags);
    return;
  }
  if (!flags.levelUpPending) draft.tell(`Level ${hero.level + 1} is earned.`);
  delete flags.levelUpInProgress;
  Object.assign(flags, { levelUpPending: true, levelUpAvailable: true });
}
