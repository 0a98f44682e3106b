import { refuse } from "../errors.js";
import type { Foe, Hero } from "../state.js";
import { type Equipment, findEquipment, type Weapon } from "../tables/equipment.js";
import {
  martialArtsDie,
  proficiencyBonus,
  rageDamage,
  reached,
  sneakAttackDice,
} from "../tables/progression.js";
import { slug } from "../text.js";
import type { ChangeOf } from "../turn/changes.js";
import { boon, type Edge } from "./checks.js";
import { type DamageDice, rollDamage } from "./damage.js";
import { parseDice } from "./dice.js";
import type { Draft } from "./draft.js";
import { onceATurn, pay } from "./economy.js";
import { attackEdge, hasEffect, reveal, takesCriticals } from "./effects.js";
import { findTarget, hurtFoe, monsterOf, standingFoes } from "./foes.js";
import { equipped, isProficientWith } from "./gear.js";
import { findHeld } from "./inventory.js";
import { freeSlot, spendSlot } from "./resources.js";
import { abilityModifier, attacksPerAction, hasFeature, hasStyle, nameOf } from "./sheet.js";

type Arm = Equipment & { weapon: Weapon };

export const UNARMED: Arm = {
  name: "Unarmed strike",
  price: 0,
  weapon: { category: "simple", dice: "1", damageType: "bludgeoning", properties: [] },
};

const is = (arm: Arm, property: string) => arm.weapon.properties.includes(property);
const isArm = (item?: Equipment): item is Arm => item?.weapon !== undefined;

export const armsOf = (hero: Hero) => hero.inventory.map((item) => findEquipment(item.name)).filter(isArm);

const suitsMartialArts = (hero: Hero, arm: Arm) =>
  hasFeature(hero, "Martial Arts") &&
  !equipped(hero, "body") &&
  !equipped(hero, "shield") &&
  (arm.name.startsWith("Shortsword") ||
    (arm.weapon.category === "simple" && !is(arm, "ranged") && !is(arm, "two-handed")));

/** The attack bonus and the damage dice of one weapon in this hero's hands. */
export function weaponProfile(hero: Hero, arm: Arm, offHand = false) {
  const melee = !is(arm, "ranged");
  const martialArts = suitsMartialArts(hero, arm);
  const [strength, dexterity] = [abilityModifier(hero, "str"), abilityModifier(hero, "dex")];
  const byStrength = is(arm, "finesse") || martialArts ? strength >= dexterity : melee;
  const modifier = byStrength ? strength : dexterity;
  const dueling = hasStyle(hero, "dueling") && melee && arm !== UNARMED && !is(arm, "two-handed");
  const bothHands = is(arm, "two-handed") || (is(arm, "versatile") && !equipped(hero, "shield") && !dueling);

  const damage: DamageDice = { ...parseDice(arm.weapon.dice), type: arm.weapon.damageType };
  if (bothHands && is(arm, "versatile")) damage.sides += 2;
  if (martialArts && martialArtsDie(hero.level) > damage.sides) {
    Object.assign(damage, { count: 1, sides: martialArtsDie(hero.level), bonus: 0 });
  }
  damage.bonus += offHand && !hasStyle(hero, "two_weapon_fighting") ? Math.min(0, modifier) : modifier;
  damage.bonus += (arm.magic ?? 0) + (dueling ? 2 : 0);
  if (melee && byStrength && hasEffect(hero, "rage")) damage.bonus += rageDamage(hero.level);
  if (melee && bothHands && hasStyle(hero, "great_weapon_fighting")) damage.rerollUpTo = 2;

  const proficiency = arm === UNARMED || isProficientWith(hero, arm) ? proficiencyBonus(hero.level) : 0;
  const toHit = modifier + proficiency + (arm.magic ?? 0) + (!melee && hasStyle(hero, "archery") ? 2 : 0);
  return { melee, byStrength, toHit, damage };
}

interface StrikeOptions {
  edge?: Edge;
  smite?: number;
  offHand?: boolean;
}

/** The dice that features and spells add to a hit. */
function extraDamage(draft: Draft, arm: Arm, foe: Foe, advantage: boolean, smite?: number): DamageDice[] {
  const { hero } = draft;
  const { damageType } = arm.weapon;
  const melee = !is(arm, "ranged");
  const extras: DamageDice[] = [];
  const add = (source: string, count: number, sides: number, type: string) =>
    extras.push({ source, count, sides, bonus: 0, type });
  const subtle = !melee || is(arm, "finesse");
  if (hasFeature(hero, "Sneak Attack") && advantage && subtle && onceATurn(draft, "sneak attack")) {
    add("Sneak Attack", sneakAttackDice(hero.level), 6, damageType);
  }
  if (smite && melee && freeSlot(hero, smite) && onceATurn(draft, "smite")) {
    const unholy = ["undead", "fiend"].includes(monsterOf(foe).type);
    add("Divine Smite", Math.min(5, 1 + spendSlot(hero, smite)) + Number(unholy), 8, "radiant");
  }
  if (melee && hasFeature(hero, "Improved Divine Smite")) add("Improved Divine Smite", 1, 8, "radiant");
  if (hasEffect(hero, "hunter's mark")) add("Hunter's Mark", 1, 6, damageType);
  if (hasEffect(hero, "divine favor")) add("Divine Favor", 1, 4, "radiant");
  return extras;
}

/** One attack roll. It goes to the next foe if the target has fallen. */
export function strike(draft: Draft, arm: Arm, target: Foe, { edge, smite, offHand }: StrikeOptions = {}) {
  const { hero } = draft;
  const foe = target.hp > 0 ? target : standingFoes(draft.state)[0];
  if (!foe) return;
  const { melee, byStrength, toHit, damage } = weaponProfile(hero, arm, offHand);
  const { advantage, disadvantage } = attackEdge(hero, foe, melee);
  const roll = draft.dice.d20(`${arm.name} attack on ${foe.name}`, {
    modifier: toHit + boon(draft, "bless"),
    target: monsterOf(foe).ac,
    advantage: advantage || edge === "advantage" || (melee && byStrength && hasEffect(hero, "reckless")),
    disadvantage: disadvantage || edge === "disadvantage",
    lucky: hasFeature(hero, "Lucky"),
    criticalOn:
      20 - Number(hasFeature(hero, "Improved Critical")) - Number(hasFeature(hero, "Superior Critical")),
  });
  reveal(draft);
  const critical = roll.critical || (melee && takesCriticals(foe));
  const verb = roll.success ? (critical ? "critically hits" : "hits") : "misses";
  draft.tell(`${nameOf(hero)}'s ${arm.name.toLowerCase()} ${verb} ${foe.name}.`);
  if (!roll.success) return;

  const brutal = hasFeature(hero, "Brutal Critical") ? reached([9, 13, 17], hero.level) : 0;
  const savage =
    critical && melee && damage.count > 0 ? brutal + Number(hasFeature(hero, "Savage Attacks")) : 0;
  const dealt = [
    ...rollDamage(draft, arm.name, [damage, ...extraDamage(draft, arm, foe, roll.edge > 0, smite)], critical),
    ...rollDamage(draft, "Savage critical", [{ ...damage, count: savage, bonus: 0 }]),
  ];
  hurtFoe(
    draft,
    foe,
    dealt,
    arm.magic !== undefined || (arm === UNARMED && hasFeature(hero, "Ki Empowered Strikes")),
  );
}

function chooseArm(hero: Hero, name?: string): Arm {
  if (name && /unarmed|fist|punch|kick/.test(slug(name))) return UNARMED;
  const item = name ? findEquipment(findHeld(hero, name).name) : (equipped(hero, "weapon") ?? UNARMED);
  return isArm(item) ? item : refuse(`${name} is not a weapon`);
}

function offHandArm(hero: Hero, main: Arm): Arm | undefined {
  const isLight = (arm: Arm) => is(arm, "light") && !is(arm, "ranged");
  if (!isLight(main) || equipped(hero, "shield") || hasStyle(hero, "dueling")) return undefined;
  return armsOf(hero).find(
    (arm) => isLight(arm) && (arm.name !== main.name || findHeld(hero, arm.name).quantity > 1),
  );
}

/** The whole Attack action, and then the bonus attack that it earns if the bonus action is free. */
export function attack(draft: Draft, { target, weapon, edge, smite }: ChangeOf<"attack">) {
  const { hero, state } = draft;
  const foe = findTarget(state, target);
  const arm = chooseArm(hero, weapon);
  if (smite && !hasFeature(hero, "Divine Smite")) refuse(`${nameOf(hero)} does not have Divine Smite`);
  if (smite && !freeSlot(hero, smite)) refuse("no spell slot is left for Divine Smite");
  pay(draft, "action");
  const shield = equipped(hero, "shield");
  if (shield && is(arm, "two-handed")) {
    findHeld(hero, shield.name).equipped = false;
    draft.tell(`The ${arm.name.toLowerCase()} takes both hands: the shield is put away.`);
  }
  const attacks = is(arm, "loading") ? 1 : attacksPerAction(hero);
  for (let made = 0; made < attacks; made++) strike(draft, arm, foe, { edge, smite });

  const second = suitsMartialArts(hero, arm) ? UNARMED : offHandArm(hero, arm);
  if (!second || !state.encounter?.economy.bonus) return;
  pay(draft, "bonus");
  strike(draft, second, foe, { offHand: second !== UNARMED });
}
