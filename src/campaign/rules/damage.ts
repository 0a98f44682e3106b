import { type DiceSpec, parseDice } from "./dice.js";
import type { Draft } from "./draft.js";

export interface DamageDice extends DiceSpec {
  type: string;
  /** What adds these dice, where it is not the attack itself: "Sneak Attack". */
  source?: string;
  rerollUpTo?: number;
}

export interface Damage {
  amount: number;
  type: string;
}

export const PHYSICAL = ["bludgeoning", "piercing", "slashing"];

/** Reads "2d10+6 piercing, 1d6 fire". */
export const parseDamage = (text: string): DamageDice[] =>
  text.split(", ").map((part) => {
    const [dice, type] = part.split(" ");
    return { ...parseDice(dice), type };
  });

/** A critical hit doubles the dice, and not the bonuses. */
export const rollDamage = (draft: Draft, source: string, parts: DamageDice[], critical = false): Damage[] =>
  parts.map((part) => ({
    type: part.type,
    amount: draft.dice.roll(
      `${part.source ?? source}, ${part.type} damage`,
      { ...part, count: part.count * (critical ? 2 : 1) },
      part.rerollUpTo,
    ),
  }));

export const halved = (damage: Damage[]) =>
  damage.map((part) => ({ ...part, amount: Math.floor(part.amount / 2) }));

/** Resistance applies once to each type's sum. */
export function totalDamage(damage: Damage[], factor: (type: string) => number): number {
  const sums = new Map<string, number>();
  for (const { type, amount } of damage) sums.set(type, (sums.get(type) ?? 0) + amount);
  return [...sums].reduce((total, [type, amount]) => total + Math.floor(amount * factor(type)), 0);
}
