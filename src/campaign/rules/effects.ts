import type { Effect } from "../state.js";
import type { Draft } from "./draft.js";

interface Affected {
  effects: Effect[];
}

export const hasEffect = (creature: Affected, ...names: string[]) =>
  creature.effects.some((effect) => names.includes(effect.name));

export function removeEffects(creature: Affected, ...names: string[]) {
  creature.effects = creature.effects.filter((effect) => !names.includes(effect.name));
}

export function addEffect(creature: Affected, effect: Effect) {
  removeEffects(creature, effect.name);
  creature.effects.push(effect);
}

/** Such a creature also fails Strength and Dexterity saves. */
export const isHelpless = (creature: Affected) =>
  hasEffect(creature, "paralyzed", "petrified", "stunned", "unconscious");

export const cannotAct = (creature: Affected) => isHelpless(creature) || hasEffect(creature, "incapacitated");

/** What the two sides' conditions do to an attack roll. */
export function attackEdge(attacker: Affected, target: Affected, melee: boolean) {
  const prone = hasEffect(target, "prone");
  return {
    advantage:
      hasEffect(attacker, "invisible", "hidden") ||
      hasEffect(target, "blinded", "restrained", "reckless") ||
      isHelpless(target) ||
      (prone && melee),
    disadvantage:
      hasEffect(attacker, "blinded", "frightened", "poisoned", "prone", "restrained") ||
      hasEffect(target, "invisible", "hidden", "dodging", "blur") ||
      (prone && !melee),
  };
}

export const takesCriticals = (target: Affected) => hasEffect(target, "paralyzed", "unconscious");

function dropEffects({ state }: Draft, ended: (effect: Effect) => boolean) {
  for (const creature of [state.hero, ...(state.encounter?.foes ?? [])]) {
    creature.effects = creature.effects.filter((effect) => !ended(effect));
  }
}

export function endConcentration(draft: Draft) {
  const { concentration } = draft.hero;
  if (!concentration) return;
  delete draft.hero.concentration;
  dropEffects(draft, (effect) => effect.concentration === true);
  draft.tell(`Concentration on ${concentration.spell} ends.`);
}

/** An attack or a spell gives the hero away. Only Greater Invisibility outlasts one. */
export function reveal(draft: Draft) {
  removeEffects(draft.hero, "hidden");
  if (draft.hero.concentration?.spell === "Invisibility") endConcentration(draft);
}

export function expireEffects(draft: Draft) {
  const { clock, hero } = draft.state;
  if (hero.concentration && hero.concentration.until <= clock) endConcentration(draft);
  dropEffects(draft, (effect) => effect.until <= clock);
}
