import type { Cost } from "../rules/economy.js";
import { cannotAct, hasEffect } from "../rules/effects.js";
import { FEATURES, featureObstacle } from "../rules/features.js";
import { standingFoes } from "../rules/foes.js";
import { equipped } from "../rules/gear.js";
import { freeSlot } from "../rules/resources.js";
import { classOf, hasFeature, maxHp, picked } from "../rules/sheet.js";
import type { CampaignState, Choice } from "../state.js";
import { findEquipment } from "../tables/equipment.js";
import { SPELLS_BY_ID, type Spell } from "../tables/spells.js";
import { slug, titleCase } from "../text.js";
import { type Change, FEATURE_IDS } from "./changes.js";

const SPELLS_OFFERED = 8;

const choice = (label: string, change: Change): Choice => ({ id: slug(label), label, change });

export const isOutOfAction = ({ hero, encounter }: CampaignState) =>
  encounter !== null && (hero.hp === 0 || cannotAct(hero));

/** The usual moves of a turn. The player can type any other. */
export function combatChoices(state: CampaignState): Choice[] {
  const { hero, encounter } = state;
  if (isOutOfAction(state))
    return [choice(hero.hp === 0 ? "Roll a death save" : "Endure", { type: "end_turn" })];

  const affordable = (cost: Cost | number) =>
    cost === "free" || (typeof cost === "string" && !!encounter?.economy[cost]);
  const hurt = hero.hp < maxHp(hero);
  const useful = ({ level, castingTime, effect }: Spell) =>
    (level === 0 || freeSlot(hero, level)) &&
    affordable(castingTime) &&
    (effect.damage ||
      effect.condition ||
      effect.slays ||
      (effect.heals && hurt) ||
      (effect.buff && level > 0 && !hasEffect(hero, effect.buff)));
  const spells = (key: "cantrip" | "spell") =>
    picked(hero, key)
      .map((id) => SPELLS_BY_ID[id])
      .filter(useful);
  const offeredSpells = [
    ...spells("cantrip").slice(0, 2),
    ...spells("spell").sort((a, b) => b.level - a.level),
  ];
  const features = FEATURE_IDS.filter(
    (id) => !featureObstacle(state, id) && affordable(FEATURES[id].cost(hero)),
  );
  const potions = hurt ? hero.inventory.filter((item) => findEquipment(item.name)?.heals) : [];
  const shield = hero.inventory.find(({ name }) => name.startsWith("Shield") && findEquipment(name));
  const canRaiseShield = shield && !equipped(hero, "shield") && classOf(hero).armor.includes("shield");
  const canSmite = hasFeature(hero, "Divine Smite") && freeSlot(hero, 1);

  return [
    ...standingFoes(state).map(({ name }) => choice(`Attack ${name}`, { type: "attack", target: name })),
    ...(canSmite ? [choice("Strike with Divine Smite", { type: "attack", smite: 1 })] : []),
    ...offeredSpells
      .slice(0, SPELLS_OFFERED)
      .map(({ name }) => choice(`Cast ${name}`, { type: "cast", spell: name })),
    ...features.map((name) => choice(titleCase(name), { type: "feature", name })),
    ...potions.map(({ name }) => choice(`Drink a ${name.toLowerCase()}`, { type: "drink", name })),
    ...(canRaiseShield ? [choice("Take up the shield", { type: "equip", name: shield.name })] : []),
    choice("Flee", { type: "flee" }),
  ];
}
