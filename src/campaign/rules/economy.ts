import { refuse } from "../errors.js";
import type { Economy } from "../state.js";
import type { Draft } from "./draft.js";
import { cannotAct } from "./effects.js";
import { nameOf } from "./sheet.js";

export type Cost = "action" | "bonus" | "reaction" | "free";

export const freshEconomy = (): Economy => ({ action: 1, bonus: 1, reaction: 1, used: [] });

const COST_NAMES = { action: "action", bonus: "bonus action", reaction: "reaction" };

/** Outside a fight, all that acting takes is being able to. */
export function pay(draft: Draft, cost: Cost) {
  const { hero, encounter } = draft.state;
  if (hero.hp === 0 || cannotAct(hero)) refuse(`${nameOf(hero)} cannot act`);
  if (!encounter || cost === "free") return;
  if (encounter.economy[cost] === 0) refuse(`this turn's ${COST_NAMES[cost]} is already spent`);
  encounter.economy[cost]--;
}

/** True the first time in a turn that it is asked about a thing. */
export function onceATurn(draft: Draft, thing: string): boolean {
  const used = draft.state.encounter?.economy.used ?? [];
  if (used.includes(thing)) return false;
  used.push(thing);
  return true;
}
