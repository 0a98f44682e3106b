import { buildOf } from "../../rules/hero/hero-block.js";
import { classOf, featuresOf, picked } from "../../rules/hero/sheet.js";
import type { Hero } from "../../state.js";
import { DAMAGE_TYPES } from "../../tables/abilities.js";
import { grantOf } from "../../tables/features/index.js";
import { METAMAGIC } from "../../tables/features/mages.js";
import { INVOCATION_NEEDS, INVOCATIONS } from "../../tables/features/warlock.js";
import { DRAGONS, ENEMIES, HUNTER_OPTIONS, LANDS, PACT_BOONS, type PickKey } from "../../tables/picks.js";
import { reached } from "../../tables/progression.js";
import { titleCase } from "../../text.js";
import { asWritten, type PlayerDecision } from "./decision.js";

function invocationsInReach(hero: Hero) {
  const held = (["cantrip", "tome_cantrip", "boon"] as const).flatMap((key) => picked(hero, key));
  return Object.keys(INVOCATIONS).filter((name) => {
    const [level, needs] = INVOCATION_NEEDS[name] ?? [2];
    return hero.level >= level && (!needs || held.includes(needs));
  });
}

/** The choices that features and traits bring. */
export function featureDecisions(hero: Hero) {
  const features = featuresOf(hero);
  const has = (feature: string) => Number(features.includes(feature));
  const growing = (feature: string, first: number, ...levels: number[]) =>
    has(feature) * (first + reached(levels, hero.level));
  const rules = (name: string) => grantOf(name, buildOf(hero)).text;
  const among = (
    key: PickKey,
    asks: string,
    count: number,
    values: readonly string[],
    detail?: PlayerDecision["detail"],
  ): PlayerDecision => ({
    key,
    asks,
    count,
    values: () => values,
    detail,
  });
  const feature = (key: PickKey, asks: string, count: number, names: string[]): PlayerDecision => ({
    ...among(key, asks, count, names, rules),
    label: asWritten,
  });
  const dragon = (colour: string) => DRAGONS[colour][0];
  const styles = classOf(hero).styles?.[1] ?? [];
  // biome-ignore format: one decision a line
  return {
    beforeSpells: [
      among("ancestry", "a draconic ancestry", has("Draconic Ancestry"), Object.keys(DRAGONS), dragon),
      among("style", "a fighting style", has("Fighting Style") + has("Additional Fighting Style"), styles, (style) => rules(titleCase(style))),
      among("dragon", "a dragon ancestor", has("Dragon Ancestor"), Object.keys(DRAGONS), dragon),
      among("land", "a land", has("Circle of the Land"), Object.keys(LANDS), (land) => titleCase(LANDS[land].replaceAll(" ", ", "))),
      among("enemy", "a favoured enemy", growing("Favored Enemy", 1, 6, 14), ENEMIES),
      among("terrain", "a favoured terrain", growing("Natural Explorer", 1, 6, 10), Object.keys(LANDS)),
      feature("prey", "a Hunter's Prey", has("Hunter's Prey"), HUNTER_OPTIONS.prey),
      feature("tactic", "a defensive tactic", has("Defensive Tactics"), HUNTER_OPTIONS.tactic),
      feature("multiattack", "a way to attack many", has("Multiattack"), HUNTER_OPTIONS.multiattack),
      feature("defense", "a superior defence", has("Superior Hunter's Defense"), HUNTER_OPTIONS.defense),
      feature("metamagic", "a Metamagic option", growing("Metamagic", 2, 10, 17), Object.keys(METAMAGIC)),
      feature("boon", "a pact boon", has("Pact Boon"), PACT_BOONS),
      among("resilience", "a kind of damage to resist", has("Fiendish Resilience"), [...new Set(["slashing", ...DAMAGE_TYPES])]),
    ],
    // Some need a cantrip.
    invocations: { ...feature("invocation", "an invocation", growing("Eldritch Invocations", 2, 5, 7, 9, 12, 15, 18), []), values: () => invocationsInReach(hero) },
  };
}
