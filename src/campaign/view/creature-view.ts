import { plural } from "../../text/plural.js";
import { conditionsIn, formOf, healthOf, monsterOf } from "../rules/creatures/stats.js";
import { attacksOf } from "../rules/creatures/weapons.js";
import { armorClassOf } from "../rules/effects/modifiers.js";
import { DAY, durationText, MINUTE, ROUND } from "../rules/time/clock.js";
import type { Creature, Npc } from "../state.js";

/** Longer than any spell lasts: such an effect ends in some other way. */
const ENDLESS = 366 * DAY;

export function timeLeft(seconds: number) {
  if (seconds > ENDLESS) return null;
  return seconds < MINUTE ? plural(Math.max(1, Math.ceil(seconds / ROUND)), "round") : durationText(seconds);
}

export const effectsOf = ({ effects }: Creature, clock: number) =>
  effects.map((effect) => ({
    name: effect.name,
    conditions: conditionsIn(effect).filter((condition) => condition !== effect.name),
    /** In words; null if time does not end it. */
    left: timeLeft(effect.until - clock),
  }));
export type EffectView = ReturnType<typeof effectsOf>[number];

/** The shape that a creature has taken, whose hit points go first. */
export function shapeOf(creature: Creature) {
  const form = formOf(creature);
  if (!form) return null;
  const { name, hp: maxHp } = monsterOf(form);
  return { name, hp: form.hp, maxHp, ac: armorClassOf(creature) };
}

export function allyOf(ally: Npc, clock: number) {
  const { hp, max } = healthOf(ally);
  return {
    name: ally.name,
    role: ally.role,
    kind: ally.monster,
    form: formOf(ally)?.monster ?? null,
    hp,
    maxHp: max,
    tempHp: ally.tempHp,
    ac: armorClassOf(ally),
    attacks: attacksOf(ally),
    effects: effectsOf(ally, clock),
  };
}
