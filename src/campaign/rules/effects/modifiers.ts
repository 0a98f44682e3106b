import type { CampaignState, Creature, Effect } from "../../state.js";
import type { Filter, Modifier } from "../../tables/mechanics.js";
import { slug } from "../../text.js";
import { friendsOf } from "../creatures/roster.js";
import {
  blockOf,
  canAct,
  formOf,
  has,
  idOf,
  isBloodied,
  isTheHero,
  modifierFor,
  traitsOf,
  woundsOf,
} from "../creatures/stats.js";
import { parseDice } from "../dice.js";
import { equipped } from "../hero/gear.js";
import { hasFeature } from "../hero/sheet.js";

/** What is going on, as one creature sees it: what a filter is matched against. */
export interface Occasion {
  self: Creature;
  other?: Creature;
  words: readonly string[];
}

const worn = (creature: Creature, slot: "body" | "shield") =>
  isTheHero(creature) && !formOf(creature) ? equipped(creature, slot) : undefined;

function describes(creature: Creature, word: string): boolean {
  if (word === "wounded") return woundsOf(creature) > 0;
  if (word === "bloodied") return isBloodied(creature);
  if (word === "armored") return worn(creature, "body") !== undefined;
  if (word === "heavy_armor") return worn(creature, "body")?.armor?.category === "heavy";
  if (word === "shield") return worn(creature, "shield") !== undefined;
  if (word === "elf") return isTheHero(creature) && hasFeature(creature, "Fey Ancestry");
  const { type, size } = blockOf(creature);
  return (
    word === type ||
    word === size ||
    has(creature, word) ||
    creature.effects.some(({ name }) => slug(name) === word)
  );
}

const parsed = new Map<Filter, string[][]>();
function passes(filter: Filter, holds: (word: string) => boolean) {
  if (!parsed.has(filter))
    parsed.set(
      filter,
      filter.split(" ").map((term) => term.split("|")),
    );
  return (parsed.get(filter) as string[][]).every((either) =>
    either.some((word) => (word[0] === "!" ? !holds(word.slice(1)) : holds(word))),
  );
}

export const fits = (creature: Creature, filter: Filter) =>
  passes(filter, (word) => describes(creature, word.replace(/^(self|vs):/, "")));

export const matches = (filter: Filter, { self, other, words }: Occasion, from?: Effect) =>
  passes(filter, (word) => {
    if (word.startsWith("self:")) return describes(self, word.slice(5));
    if (!word.startsWith("vs:")) return words.includes(word);
    if (!other) return false;
    if (word === "vs:source") return idOf(other) === from?.source;
    if (word === "vs:marked")
      return other.effects.some(({ marks, source }) => marks && source === idOf(self));
    return describes(other, word.slice(3));
  });

export interface Applied extends Modifier {
  /** The feature or effect that it comes from. */
  name: string;
  effect?: Effect;
}

function ownModifiers(holder: Creature, moment: Occasion, aurasOnly: boolean): Applied[] {
  const found: Applied[] = [];
  for (const traits of traitsOf(holder)) {
    for (const modifier of traits.modifiers ?? []) {
      const effect = "until" in traits ? (traits as Effect) : undefined;
      if ((aurasOnly && !modifier.aura) || !matches(modifier.on, moment, effect)) continue;
      const name = traits.name ?? "";
      if (!modifier.oncePerTurn || !holder.economy?.used.includes(name))
        found.push({ ...modifier, name, effect });
    }
  }
  return found;
}

/** The modifiers that apply. Given the state, friends' auras are among them. */
export function modifiersFor(moment: Occasion, state?: CampaignState): Applied[] {
  const { self } = moment;
  const friends = state?.allies.length
    ? friendsOf(state, self).filter((friend) => friend !== self && canAct(friend))
    : [];
  return [
    ...ownModifiers(self, moment, false),
    ...friends.flatMap((friend) => ownModifiers(friend, moment, true)),
  ];
}

/** Notes that modifiers have had their effect. */
export function useUp(holder: Creature, applied: Applied[]) {
  for (const { once, oncePerTurn, name, effect } of applied) {
    if (oncePerTurn) holder.economy?.used.push(name);
    if (once) holder.effects = holder.effects.filter((other) => other !== effect);
  }
}

export const most = (applied: Modifier[], field: "leastFace" | "leastTotal" | "rerollUpTo") =>
  applied.some((modifier) => modifier[field])
    ? Math.max(...applied.map((modifier) => modifier[field] ?? 0))
    : undefined;

export const faceRules = (applied: Modifier[]) => ({
  leastFace: most(applied, "leastFace"),
  rerollUpTo: most(applied, "rerollUpTo"),
});

/** What they add without dice. */
export const flatBonus = (applied: Modifier[]) =>
  applied.reduce(
    (sum, { add = "" }) => sum + (add.includes("d") ? 0 : parseDice(add.split(" ")[0]).bonus),
    0,
  );

export function armorClassOf(creature: Creature): number {
  const shield = worn(creature, "shield");
  const rest = modifierFor(creature, "dex") + (shield ? 2 + (shield.magic ?? 0) : 0);
  const unarmored = worn(creature, "body")
    ? []
    : traitsOf(creature).flatMap(({ baseAc }) => (baseAc ? baseAc + rest : []));
  const applied = modifiersFor({ self: creature, words: ["ac"] });
  return Math.max(
    Math.max(blockOf(creature).ac, ...unarmored) + flatBonus(applied),
    most(applied, "leastTotal") ?? 0,
  );
}
