import { classIdOf, classOf, picked } from "../rules/hero/sheet.js";
import { DAY } from "../rules/time/clock.js";
import type { CampaignState, Hero } from "../state.js";
import type { PickKey } from "../tables/picks.js";
import { xpForLevel } from "../tables/progression.js";
import { activeModal } from "./active-modal.js";
import { decisionsOf } from "./decisions/decisions.js";

type Moment = Pick<CampaignState, "hero" | "flags" | "clock">;

export const prepares = (hero: Hero) => classOf(hero).casting !== undefined && !classOf(hero).casting?.known;

const swapMark = (hero: Hero, key: PickKey) => `${key} ${hero.level}`;
const hasSwapped = (hero: Hero, key: PickKey) => picked(hero, "swapped").includes(swapMark(hero, key));

/** The picks that this level-up has added. */
function newPicks(hero: Hero, key: PickKey): string[] {
  const earlier = decisionsOf({ ...hero, level: Math.max(1, hero.level - 1) });
  const settled = earlier.find((decision) => decision.key === key)?.count ?? 0;
  return picked(hero, key).slice(Math.max(0, settled - Number(hasSwapped(hero, key))));
}

/** The older spells or invocations, of which a level-up lets one go. */
export function swappable(hero: Hero, key: PickKey): string[] {
  const swaps = key === "invocation" || (key === "spell" && !prepares(hero) && classIdOf(hero) !== "wizard");
  if (!swaps || hasSwapped(hero, key)) return [];
  const fresh = newPicks(hero, key);
  return picked(hero, key).filter((value) => !fresh.includes(value));
}

const SECOND_THOUGHTS: PickKey[] = [
  "skill",
  "talent",
  "expertise",
  "style",
  "cantrip",
  "spell",
  "invocation",
];

/** The first day of a hero who has earned no experience yet. */
const isUntried = ({ hero, clock }: Moment) => clock < DAY && hero.xp === xpForLevel(hero.level);

/**
 * The picks that can be taken back just now: any in creation, and the lesser ones while the hero is untried; in a level-up its own, and one older spell or
 * invocation. A roll for hit points stands.
 */
export function changeablePicks(moment: Moment, key: PickKey): string[] {
  const { hero, flags } = moment;
  const modal = activeModal(flags);
  const all = picked(hero, key);
  if (modal === "character_creation" || key === "resilience") return all;
  const prepared = key === "spell" && prepares(hero);
  if (!modal) return isUntried(moment) && SECOND_THOUGHTS.includes(key) && !prepared ? all : [];
  if (key === "hit_points") return [];
  if (prepared) return all;
  return [...swappable(hero, key), ...newPicks(hero, key)];
}

/** Taking back an older pick uses the level's one swap. */
export function noteSwap({ hero, flags }: CampaignState, key: PickKey, value: string) {
  if (activeModal(flags) === "level_up" && swappable(hero, key).includes(value))
    hero.picks.swapped = [...picked(hero, "swapped"), swapMark(hero, key)];
}
