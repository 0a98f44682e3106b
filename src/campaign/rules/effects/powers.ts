import { refuse } from "../../errors.js";
import type { Creature, Economy, Effect } from "../../state.js";
import type { Cost, KnownSpell, Power, Trigger } from "../../tables/mechanics.js";
import { proficiencyBonus } from "../../tables/progression.js";
import { SPELLS_BY_ID, type Spell } from "../../tables/spells/spells.js";
import { slug } from "../../text.js";
import { canRestore, freeSlot, poolName, spend, usesLeft } from "../creatures/pools.js";
import {
  blockOf,
  called,
  canAct,
  formOf,
  hasRule,
  isTheHero,
  modifierFor,
  traitsOf,
} from "../creatures/stats.js";
import type { Draft } from "../draft.js";
import { matches, type Occasion } from "./modifiers.js";

/** A power, with where its holder has it from. */
export interface Held extends Power {
  feature?: string;
  from?: Effect;
  spell?: Spell;
}

export const freshEconomy = (): Economy => ({ action: 1, bonus: 1, reaction: 1, attacks: 0, used: [] });

export const powersOf = (creature: Creature): Held[] =>
  traitsOf(creature).flatMap(
    (traits) =>
      traits.powers?.map((power) =>
        "until" in traits ? { ...power, from: traits as Effect } : { ...power, feature: traits.name },
      ) ?? [],
  );

/** A creature's spellcasting numbers, for one spell if that has an ability of its own. */
export function magicOf(creature: Creature, known?: KnownSpell) {
  const { casting } = blockOf(creature);
  const level = isTheHero(creature) ? creature.level : (casting?.level ?? 1);
  const modifier = modifierFor(creature, known?.ability ?? casting?.ability ?? "con");
  const toHit = casting && !known?.ability ? casting.attack : modifier + proficiencyBonus(level);
  return { level, modifier, toHit, dc: casting && !known?.ability ? casting.dc : 8 + toHit };
}

export function deedOfSpell(caster: Creature, known: KnownSpell, slot: number, option = "") {
  const { deed: usual, level: own } = SPELLS_BY_ID[known.id];
  const deed = known.deed ?? usual;
  const { level, modifier } = magicOf(caster, known);
  return deed?.({ slot, above: slot - own, level, modifier, option });
}

export function spellObstacle(caster: Creature): string | false {
  if (formOf(caster) && !hasRule(caster, "casts_in_form"))
    return `${called(caster)} cannot cast in this shape; the feature "end" leaves it`;
  return hasRule(caster, "no_spells") && `${called(caster)} cannot cast spells just now`;
}

/** Shield, Hellish Rebuke and their like, as powers that wait for a trigger. */
export function reactionSpells(caster: Creature): Held[] {
  const known =
    blockOf(caster).casting?.spells.filter(({ id }) => SPELLS_BY_ID[id].castingTime === "reaction") ?? [];
  return known
    .sort((a, b) => Number(!a.free) - Number(!b.free))
    .flatMap((entry): Held | [] => {
      const spell = SPELLS_BY_ID[entry.id];
      const slot = entry.free ? (entry.slot ?? spell.level) : (freeSlot(caster, spell.level) ?? spell.level);
      const deed = deedOfSpell(caster, entry, slot);
      if (!deed?.trigger) return [];
      const pool = entry.free === "at_will" ? undefined : (entry.free?.pool ?? `slot_${slot}`);
      const { dc, toHit } = magicOf(caster, entry);
      return {
        dc,
        toHit,
        ...deed,
        name: spell.name,
        cost: "reaction",
        spends: pool ? [pool, 1] : undefined,
        spell,
      };
    });
}

const COST_NAMES = { action: "action", bonus: "bonus action", reaction: "reaction" };

/** Outside a fight, all that acting takes is being able to. */
export function costObstacle(creature: Creature, cost: Cost | number = "free"): string | false {
  const { economy } = creature;
  if (!canAct(creature)) return `${called(creature)} cannot act`;
  if (!economy || cost === "free") return false;
  if (typeof cost === "number") return "that takes too long in a fight";
  if (cost === "reaction" && hasRule(creature, "no_reactions")) return `${called(creature)} cannot react`;
  const slowed = cost !== "reaction" && hasRule(creature, "slowed") && economy.action + economy.bonus < 2;
  return (
    (economy[cost] === 0 || slowed) && `${called(creature)}'s ${COST_NAMES[cost]} is already spent this turn`
  );
}

export function pay(creature: Creature, cost: Cost | number = "free") {
  const obstacle = costObstacle(creature, cost);
  if (obstacle) refuse(obstacle);
  if (creature.economy && typeof cost === "string" && cost !== "free") creature.economy[cost]--;
}

/** Fast Hands has paid for one use of an object. */
export const hasHandFree = ({ economy }: Creature) =>
  !!economy?.used.includes("use_object") && !economy.used.includes("object used");

export const rechargeKey = ({ name }: Power) => `recharge_${slug(name)}`;

/** Why its uses do not allow it now. */
export function usesObstacle(creature: Creature, power: Held): string | false {
  const { name, spends, recharge, oncePerTurn, restores, spell } = power;
  if (oncePerTurn && creature.economy?.used.includes(name)) return `${name} works once in a turn`;
  if (recharge && creature.spent[rechargeKey(power)]) return `${name} has not recharged`;
  if (restores && !canRestore(creature, ...restores)) return `${name} has nothing to restore`;
  if (spell && spellObstacle(creature)) return spellObstacle(creature);
  if (!spends) return false;
  const [pool, uses] = spends;
  if (pool === "slot") return !freeSlot(creature, 1) && `no spell slot is left for ${name}`;
  const left = usesLeft(creature, pool);
  if (left >= (uses === "any" ? 1 : uses)) return false;
  return left === 0
    ? `no use of ${poolName(pool)} is left`
    : `${name} takes ${uses} of ${poolName(pool)}, and ${left} is left`;
}

/** Spends a power's uses, and returns how many, or the level of the slot. `amount` is the player's wish. */
export function spendUses(creature: Creature, power: Held, amount = 1): number {
  if (power.oncePerTurn) creature.economy?.used.push(power.name);
  if (power.recharge) creature.spent[rechargeKey(power)] = 1;
  if (!power.spends) return 0;
  const [pool, uses] = power.spends;
  if (pool === "slot") {
    const slot = freeSlot(creature, amount) ?? freeSlot(creature, 1) ?? 1;
    spend(creature, `slot_${slot}`);
    return slot;
  }
  const spent = uses === "any" ? Math.min(amount, usesLeft(creature, pool)) : uses;
  spend(creature, pool, spent);
  return spent;
}

/** What a reaction spell can answer. Looking through the spells at every other trigger would slow a round. */
const SPELL_TRIGGERS: Trigger[] = ["attacked", "friend_attacked", "struck", "hurt", "foe_casts"];

/** Only these need their holder awake. */
const takesWill = ({ cost = "free", asked }: Power) => cost !== "free" || asked;

/** The powers that a trigger sets off, each checked just before its use, since one reaction excludes the next. */
export function* triggered(trigger: Trigger, moment: Occasion): Generator<Held> {
  const { self } = moment;
  const spells = SPELL_TRIGGERS.includes(trigger) ? reactionSpells(self) : [];
  for (const power of [...powersOf(self), ...spells]) {
    if (power.trigger !== trigger) continue;
    const policy = self.policies?.[slug(power.name)] ?? (power.asked && isTheHero(self) ? "never" : "always");
    if (policy === "never" || (power.if && !matches(power.if, moment, power.from))) continue;
    if (!(takesWill(power) && costObstacle(self, power.cost)) && !usesObstacle(self, power)) yield power;
  }
}

/** Pays for a triggered power, and says that it is used. */
export function spring(draft: Draft, holder: Creature, power: Held, amount?: number): number {
  if (takesWill(power)) pay(holder, power.cost);
  const id = slug(power.name);
  if (holder.policies?.[id] === "next") delete holder.policies[id];
  if (power.spell) draft.tell(`${called(holder)} casts ${power.name} as a reaction.`);
  else if (takesWill(power) || power.spends) draft.tell(`${called(holder)} uses ${power.name}.`);
  return spendUses(holder, power, amount);
}
