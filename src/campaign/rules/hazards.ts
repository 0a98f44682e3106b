import { refuse } from "../errors.js";
import type { ChangeOf } from "../turn/changes.js";
import { MINUTE, ROUND } from "./clock.js";
import { rollDamage } from "./damage.js";
import { parseDice } from "./dice.js";
import type { Draft } from "./draft.js";
import { hasEffect, removeEffects } from "./effects.js";
import { afflictFoe, findTarget } from "./foes.js";
import { afflictHero, hurtHero, rollDeathSave } from "./health.js";
import { isHero, nameOf } from "./sheet.js";

export const hazardLimit = (level: number) => 6 + 6 * level;

export function hazard(draft: Draft, { dice, damage: type }: ChangeOf<"hazard">) {
  const spec = parseDice(dice);
  const limit = hazardLimit(draft.hero.level);
  if (spec.count * spec.sides > limit)
    refuse(`a hazard deals at most ${limit} damage at level ${draft.hero.level}`);
  hurtHero(draft, rollDamage(draft, "Hazard", [{ ...spec, type }]));
  while (draft.hero.deathSaves) rollDeathSave(draft);
}

export function changeCondition(
  draft: Draft,
  { name, target, minutes = 10, ended }: ChangeOf<"condition">,
  outright: boolean,
) {
  const { hero, state } = draft;
  if (state.encounter && !outright) {
    // A shove, a grapple or a handful of sand: it must be earned, and it is brief.
    if (!draft.lastTest?.success) refuse("a condition on a foe takes a successful check");
    if (!["prone", "grappled", "blinded", "frightened"].includes(name))
      refuse(`only a spell leaves a foe ${name}`);
    return afflictFoe(draft, findTarget(state, target), { name, until: state.clock + 2 * ROUND });
  }
  if (target && !isHero(hero, target)) refuse("outside a fight, only the hero's conditions are tracked");
  if (!ended) return afflictHero(draft, { name, until: state.clock + minutes * MINUTE });
  if (!hasEffect(hero, name)) refuse(`${nameOf(hero)} is not ${name}`);
  removeEffects(hero, name);
  draft.tell(`${nameOf(hero)} is no longer ${name}.`);
}
