import { refuse } from "../errors.js";
import type { Draft } from "../rules/draft.js";
import { classOf, keepingWounds, picked } from "../rules/sheet.js";
import type { PickKey } from "../state.js";
import { spellSlots } from "../tables/progression.js";
import { SPELLS_BY_ID } from "../tables/spells.js";
import { titleCase } from "../text.js";
import { decisionsOf, type Option, openDecisions } from "./decisions.js";

export const RECOMMENDED = "recommended";

const HEADINGS: Partial<Record<PickKey, string>> = {
  method: "Ability scores",
  score: "Next highest score",
  bonus: "Racial bonus",
  talent: "Background skill",
  style: "Fighting style",
  hit_points: "Hit points",
  increase: "Ability increase",
};
const heading = (key: PickKey) => HEADINGS[key] ?? titleCase(key);

function pick(draft: Draft, key: PickKey, { value }: Option) {
  const { hero, dice } = draft;
  let kept = value;
  if (key === "hit_points") {
    const sides = classOf(hero).hitDie;
    kept = String(value === "roll" ? dice.roll("Hit points", { count: 1, sides, bonus: 0 }) : sides / 2 + 1);
  }
  if (key === "method" && value === "suggested") hero.picks.score = [...classOf(hero).priority];
  if (key === "method" && value === "roll" && hero.rolledScores.length === 0) {
    hero.rolledScores = Array.from({ length: 6 }, () => dice.abilityScore()).sort((a, b) => b - a);
  }
  hero.picks[key] = [...picked(hero, key), kept];
}

export function takeRecommended(draft: Draft) {
  const taken = new Map<PickKey, string[]>();
  for (let [next] = openDecisions(draft.hero); next; [next] = openDecisions(draft.hero)) {
    const [option] = next.options();
    pick(draft, next.key, option);
    taken.set(next.key, [...new Set([...(taken.get(next.key) ?? []), option.label])]);
  }
  for (const [key, labels] of taken) draft.tell(`${heading(key)}: ${labels.join(", ")}.`);
}

/** Makes one open decision, or all of them as recommended. An option's bare value, as `dwarf`, will do for its id. */
export function choose(draft: Draft, id: string) {
  keepingWounds(draft.hero, () => {
    if (id === RECOMMENDED) return takeRecommended(draft);
    for (const { key, options } of openDecisions(draft.hero)) {
      const option = options().find((offered) => offered.id === id || offered.id === `${key}_${id}`);
      if (!option) continue;
      pick(draft, key, option);
      return draft.tell(`${heading(key)}: ${option.label}.`);
    }
    refuse(`"${id}" is not an open choice`);
  });
}

/** After god mode sets a level: takes back what the level no longer allows, and fills in what it now calls for. */
export function fitPicksToLevel(draft: Draft) {
  const { hero } = draft;
  const highest = spellSlots(classOf(hero).casting, hero.level).findLastIndex(Boolean) + 1;
  hero.picks.spell = picked(hero, "spell").filter((id) => SPELLS_BY_ID[id].level <= highest);
  // Twice, since the number of prepared spells follows the ability increases.
  for (let pass = 0; pass < 2; pass++) {
    for (const { key, count } of decisionsOf(hero)) hero.picks[key] = picked(hero, key).slice(0, count);
  }
  takeRecommended(draft);
}
