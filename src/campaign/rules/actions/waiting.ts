import { refuse } from "../../errors.js";
import type { CampaignState } from "../../state.js";
import { slug } from "../../text.js";
import type { Change } from "../../turn/proposal/changes.js";
import { keyword } from "../../turn/proposal/fields.js";
import { matching } from "../creatures/roster.js";
import { isUp } from "../creatures/stats.js";
import type { Draft } from "../draft.js";
import { isHostile } from "../effects/act.js";
import { listed } from "./aim.js";
import { findPower } from "./feature.js";
import { isAimed, isBlow, waits } from "./sequence.js";

/** What a later change may call this one. */
function namesOf(change: Change): string[] {
  const own = (["test", "ability", "weapon", "spell", "name", "roll", "by"] as const).map(
    (field) => (change as Record<string, unknown>)[field],
  );
  return [change.type, ...own.filter((word) => typeof word === "string").map(slug)];
}

const ROLLING: Change["type"][] = [
  "check",
  "save",
  "attack",
  "cast",
  "feature",
  "improvise",
  "flee",
  "react",
  "drink",
];

export function noteResult({ results }: Draft, change: Change, outcome: unknown) {
  if (!ROLLING.includes(change.type)) return;
  const names = namesOf(change);
  if (outcome === "refused") results.push({ names });
  else if (outcome === "skipped") results.push({ names, certain: true });
  else results.push({ names, success: outcome !== false, certain: outcome === undefined });
}

const fallen = ({ encounter }: CampaignState) => encounter?.foes.filter((foe) => !isUp(foe)).length ?? 0;

/** What the turn has come to so far, which no one roll settles: a hit is not yet a kill. */
const MILESTONES = new Map<string, (draft: Draft) => boolean>([
  ["fight", ({ wonAgainst }) => !!wonAgainst],
  ["kill", ({ state, before, wonAgainst }) => !!wonAgainst || fallen(state) > fallen(before)],
]);

/** Whether what a change waits on has come about. What waits on something refused or skipped never happens. */
export function isDue(draft: Draft, change: Change): boolean {
  const { results } = draft;
  if (isOverkill(draft, change)) return false;
  const when = waits(change);
  if (!when) return true;
  const [wanted, name] = when.split(/:(.*)/).map(keyword);
  const milestone = MILESTONES.get(name);
  if (milestone) {
    const fought = draft.state.encounter || draft.fightEnded;
    // With no fight, nothing stands in the way, and a blow that lands is enough.
    const reached = fought ? milestone(draft) : name === "fight" || !!results.at(-1)?.success;
    return reached === (wanted === "success");
  }
  const isNamed = (other: string) => `_${other}_`.includes(`_${name}_`) || `_${name}_`.includes(`_${other}_`);
  const candidates = name ? results.filter(({ names }) => names.includes(name)) : results;
  const close =
    candidates.length > 0 ? candidates : results.filter(({ names }) => name && names.slice(1).some(isNamed));
  // An attack that names no weapon may still be called by its weapon's name.
  const among = close.length > 0 ? close : results.filter(({ names }) => names[0] === "attack");
  const result =
    among.findLast(({ certain }) => !certain) ??
    among.at(-1) ??
    refuse(
      name ? `it waits on "${name}", and no roll of that name came before it` : "no roll came before it",
    );
  return result.success === (wanted === "success");
}

/** The fight has been won in this turn, so what was meant for its foes is not needed, and costs nothing. */
function isOverkill({ state, wonAgainst }: Draft, change: Change) {
  if (!wonAgainst || state.encounter) return false;
  if (change.type === "flee") return true;
  if (change.type === "feature") {
    const power = change.by ? undefined : findPower(state.hero, change.name, change.with);
    if (power?.grants?.includes("action")) return true;
    if (!isBlow(change) && !(power && isHostile(power))) return false;
  } else if (!isAimed(change)) return false;
  const targets = listed("target" in change ? change.target : "");
  const isFallen = (name: string) =>
    name === "all" ||
    (matching(state, wonAgainst, name).length > 0 && matching(state, state.bystanders, name).length === 0);
  return targets.every(isFallen);
}
