import type { Creature, Effect, Hero, Npc } from "../../state.js";
import { ABILITIES, type Ability, modifierOf } from "../../tables/abilities.js";
import type { NamedRule, StatBlock, Traits } from "../../tables/mechanics.js";
import { findMonster, type Monster } from "../../tables/monsters/monsters.js";
import { heroBlock } from "../hero/hero-block.js";
import { nameOf } from "../hero/sheet.js";
import { CONDITION_TRAITS } from "./conditions.js";

export const isNpc = (creature: Creature): creature is Npc => "monster" in creature;
export const isTheHero = (creature: Creature): creature is Hero => !isNpc(creature);
export const idOf = (creature: Creature) => (isNpc(creature) ? creature.id : "hero");
export const called = (creature: Creature) => (isNpc(creature) ? creature.name : nameOf(creature as Hero));

const monsters = new Map<string, Monster>();
export function monsterOf({ monster }: { monster: string }): Monster {
  if (!monsters.has(monster)) monsters.set(monster, findMonster(monster) as Monster);
  return monsters.get(monster) as Monster;
}

/** A round asks for the hero's numbers hundreds of times, and they change only with what is compared here. */
let latest: { from: unknown[]; block: StatBlock } | undefined;
function sheetBlock(hero: Hero): StatBlock {
  const from: unknown[] = [hero.level, hero.tier, ...(hero.granted ?? []), ...hero.rolledScores];
  for (const [key, picks = []] of Object.entries(hero.picks)) from.push(key, ...picks);
  for (const entry of [...Object.entries(hero.adjustments), ...Object.entries(hero.spent)])
    from.push(...entry);
  for (const item of hero.inventory) from.push(item.name, item.equipped);
  const known = latest?.from;
  if (!latest || known?.length !== from.length || from.some((value, index) => value !== known[index]))
    latest = { from, block: heroBlock(hero) };
  return latest.block;
}

/** Its numbers in its own shape. */
export const ownBlock = (creature: Creature): StatBlock =>
  isNpc(creature) ? monsterOf(creature) : sheetBlock(creature as Hero);

export const formOf = (creature: Creature) => creature.effects.find((effect) => effect.form)?.form;

const better = <Key extends string>(a?: Partial<Record<Key, number>>, b?: Partial<Record<Key, number>>) => {
  const merged: Partial<Record<Key, number>> = { ...a };
  for (const [key, bonus] of Object.entries(b ?? {}) as [Key, number][])
    merged[key] = Math.max(bonus, merged[key] ?? bonus);
  return merged;
};

/** Its numbers now. In Wild Shape the mind, the skills and the features stay. */
export function blockOf(creature: Creature): StatBlock {
  const form = formOf(creature);
  if (!form) return ownBlock(creature);
  const shape = monsterOf(form);
  if (!form.keepsMind) return shape;
  const own = ownBlock(creature);
  return {
    ...shape,
    scores: [...shape.scores.slice(0, 3), ...own.scores.slice(3)],
    saves: better(own.saves, shape.saves),
    skills: better(own.skills, shape.skills),
    features: [...shape.features, ...own.features],
    casting: own.casting,
  };
}

export const modifierFor = (creature: Creature, ability: Ability) =>
  modifierOf(blockOf(creature).scores[ABILITIES.indexOf(ability)]);

export const conditionsIn = ({ name, conditions = [] }: Pick<Effect, "name" | "conditions">) =>
  CONDITION_TRAITS.has(name) && !conditions.includes(name) ? [name, ...conditions] : conditions;

function conditionsOf(creature: Creature): string[] {
  const conditions = creature.effects.flatMap(conditionsIn);
  return creature.deathSaves ? [...conditions, "unconscious"] : conditions;
}

export const has = (creature: Creature, name: string) =>
  creature.effects.some((effect) => effect.name === name) || conditionsOf(creature).includes(name);

/** Its effects by name, with the conditions that they bring. */
export const effectNames = (creature: Creature) => [
  ...new Set(creature.effects.flatMap((effect) => [effect.name, ...conditionsIn(effect)])),
];

export type Source = Traits & { name?: string };

/** Everything that bears on a creature: its features, its effects and its conditions. */
export const traitsOf = (creature: Creature): Source[] => [
  ...blockOf(creature).features,
  ...creature.effects,
  ...conditionsOf(creature).map((condition) => CONDITION_TRAITS.get(condition) ?? {}),
];

export const hasRule = (creature: Creature, rule: NamedRule) =>
  traitsOf(creature).some(({ rules }) => rules?.includes(rule));

export const lists = (creature: Creature, list: "resists" | "immune" | "vulnerable", word: string) =>
  traitsOf(creature).some((traits) => traits[list]?.split(" ").includes(word));

export const isPresent = (creature: Creature) => !creature.dead && !(isNpc(creature) && creature.gone);
export const isUp = (creature: Creature) => isPresent(creature) && creature.hp > 0;
export const canAct = (creature: Creature) =>
  isUp(creature) && !hasRule(creature, "cannot_act") && !hasRule(creature, "absent");

export const ownMaxHp = (creature: Creature) =>
  Math.max(
    1,
    creature.effects.reduce((sum, { maxHp = 0 }) => sum + maxHp, ownBlock(creature).hp),
  );

/** The hit points that a blow would come off: a form's, while it lasts. */
export function healthOf(creature: Creature) {
  const form = formOf(creature);
  return form ? { hp: form.hp, max: monsterOf(form).hp } : { hp: creature.hp, max: ownMaxHp(creature) };
}

export function woundsOf(creature: Creature) {
  const { hp, max } = healthOf(creature);
  return max - hp;
}

export const isBloodied = (creature: Creature) => woundsOf(creature) >= healthOf(creature).hp;
