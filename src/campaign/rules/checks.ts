import type { Foe } from "../state.js";
import { ABILITY_NAMES, type Ability, type Skill } from "../tables/abilities.js";
import { monsterModifier } from "../tables/monsters.js";
import { titleCase } from "../text.js";
import { parseDice } from "./dice.js";
import type { Draft } from "./draft.js";
import { hasEffect, isHelpless, removeEffects } from "./effects.js";
import { monsterOf } from "./foes.js";
import { equipped } from "./gear.js";
import { abilityFor, checkBonus, hasFeature, saveBonus } from "./sheet.js";

export type Edge = "advantage" | "disadvantage";

/** The extra d4 of Bless or Guidance. */
export const boon = (draft: Draft, spell: string) =>
  hasEffect(draft.hero, spell) ? draft.dice.roll(titleCase(spell), parseDice("1d4")) : 0;

const testName = (test: Skill | Ability) => ABILITY_NAMES[test as Ability] ?? titleCase(test);
const isPhysical = (ability: Ability) => ability === "str" || ability === "dex";

export function rollCheck(draft: Draft, test: Skill | Ability, dc: number, edge?: Edge): boolean {
  const { hero } = draft;
  const noisy = test === "stealth" && equipped(hero, "body")?.armor?.noisy;
  const { success } = draft.dice.d20(`${testName(test)} check`, {
    modifier: checkBonus(hero, test) + boon(draft, "guidance"),
    target: dc,
    advantage: edge === "advantage" || (abilityFor(test) === "str" && hasEffect(hero, "rage")),
    disadvantage: edge === "disadvantage" || noisy || hasEffect(hero, "poisoned", "frightened"),
    lucky: hasFeature(hero, "Lucky"),
  });
  removeEffects(hero, "guidance");
  draft.lastTest = { name: test, success };
  return success;
}

export function rollSave(draft: Draft, ability: Ability, dc: number, edge?: Edge, purpose = ""): boolean {
  const { hero } = draft;
  if (isHelpless(hero) && isPhysical(ability)) return false;
  const alert = ability === "dex" && (hasEffect(hero, "dodging") || hasFeature(hero, "Danger Sense"));
  return draft.dice.d20(`${testName(ability)} save${purpose && ` ${purpose}`}`, {
    modifier: saveBonus(hero, ability) + boon(draft, "bless"),
    target: dc,
    advantage: edge === "advantage" || alert || (ability === "str" && hasEffect(hero, "rage")),
    disadvantage: edge === "disadvantage" || (ability === "dex" && hasEffect(hero, "restrained")),
    lucky: hasFeature(hero, "Lucky"),
  }).success;
}

export function rollFoeSave(draft: Draft, foe: Foe, ability: Ability, dc: number): boolean {
  if (isHelpless(foe) && isPhysical(ability)) return false;
  const monster = monsterOf(foe);
  return draft.dice.d20(`${foe.name}'s ${testName(ability)} save`, {
    modifier: monster.saves?.[ability] ?? monsterModifier(monster, ability),
    target: dc,
    disadvantage: ability === "dex" && hasEffect(foe, "restrained"),
  }).success;
}
