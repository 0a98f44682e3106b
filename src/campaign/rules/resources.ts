import { refuse } from "../errors.js";
import type { Hero } from "../state.js";
import { ragesPerDay, spellSlots } from "../tables/progression.js";
import { titleCase } from "../text.js";
import { classOf, featuresOf } from "./sheet.js";

export interface Resource {
  id: string;
  max: number;
  left: number;
  /** The shortest rest that restores it. */
  rest: "short" | "long";
}

const FEATURE_USES: Record<string, [id: string, rest: Resource["rest"], max: (level: number) => number]> = {
  Rage: ["rage", "long", ragesPerDay],
  "Second Wind": ["second_wind", "short", () => 1],
  "Action Surge": ["action_surge", "short", (level) => (level >= 17 ? 2 : 1)],
  Ki: ["ki", "short", (level) => level],
  "Lay on Hands": ["lay_on_hands", "long", (level) => 5 * level],
  "Relentless Endurance": ["relentless_endurance", "long", () => 1],
};

export function resourcesOf(hero: Hero): Resource[] {
  const { casting } = classOf(hero);
  const resources: Resource[] = [];
  const add = (id: string, rest: Resource["rest"], max: number) => {
    if (max > 0) resources.push({ id, rest, max, left: Math.max(0, max - (hero.spent[id] ?? 0)) });
  };
  add("hit_dice", "long", hero.level);
  for (const [id, rest, max] of featuresOf(hero)
    .filter((name) => name in FEATURE_USES)
    .map((name) => FEATURE_USES[name])) {
    add(id, rest, max(hero.level));
  }
  for (const [index, slots] of spellSlots(casting, hero.level).entries()) {
    add(`slot_${index + 1}`, casting?.slots === "pact" ? "short" : "long", slots);
  }
  return resources;
}

export const usesLeft = (hero: Hero, id: string) =>
  resourcesOf(hero).find((resource) => resource.id === id)?.left ?? 0;

export function spend(hero: Hero, id: string, uses = 1) {
  if (usesLeft(hero, id) < uses) refuse(`no use of ${titleCase(id)} is left`);
  hero.spent[id] = (hero.spent[id] ?? 0) + uses;
}

/** The lowest free slot of at least this level. */
export function freeSlot(hero: Hero, level: number): number | undefined {
  const slots = resourcesOf(hero).filter(({ id, left }) => id.startsWith("slot_") && left > 0);
  return slots.map(({ id }) => Number(id.slice(-1))).find((slot) => slot >= level);
}

export function spendSlot(hero: Hero, level: number): number {
  const slot = freeSlot(hero, level) ?? refuse(`no spell slot of level ${level} or higher is left`);
  spend(hero, `slot_${slot}`);
  return slot;
}
