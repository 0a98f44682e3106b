import type { Creature, Hero } from "../../state.js";
import { type Equipment, findEquipment, type Weapon } from "../../tables/items/equipment.js";
import type { Power } from "../../tables/mechanics.js";
import { martialArtsDie, proficiencyBonus } from "../../tables/progression.js";
import { signed, slug } from "../../text.js";
import { type DiceSpec, parseDice } from "../dice.js";
import { flatBonus, modifiersFor } from "../effects/modifiers.js";
import { type Held, magicOf, powersOf } from "../effects/powers.js";
import { equipped, isProficientWith } from "../hero/gear.js";
import { hasStyle } from "../hero/sheet.js";
import { formOf, has, hasRule, isTheHero, modifierFor, monsterOf } from "./stats.js";

export type Arm = Equipment & { weapon: Weapon };

/** One blow of a weapon or a claw, with the words that filters know it by. */
export type Strike = Held & { words?: string[] };

export const UNARMED: Arm = {
  name: "Unarmed strike",
  price: 0,
  weapon: { category: "simple", dice: "1", damageType: "bludgeoning", properties: [] },
};

export const is = (arm: Arm, property: string) => arm.weapon.properties.includes(property);
export const kindOf = (arm: Arm) => arm.kind ?? arm.name;
export const isArm = (item?: Equipment): item is Arm => item?.weapon !== undefined;

export const armsOf = (hero: Hero) => hero.inventory.map((item) => findEquipment(item.name)).filter(isArm);

export function wielded(hero: Hero): Arm {
  const item = equipped(hero, "weapon");
  return isArm(item) ? item : UNARMED;
}

export const suitsMartialArts = (hero: Hero, arm: Arm) =>
  hasRule(hero, "martial_arts") &&
  !equipped(hero, "body") &&
  !equipped(hero, "shield") &&
  (kindOf(arm) === "Shortsword" ||
    (arm.weapon.category === "simple" && !is(arm, "ranged") && !is(arm, "two-handed")));

const diceText = ({ count, sides, bonus }: DiceSpec) =>
  count > 0 ? `${count}d${sides}${bonus ? signed(bonus) : ""}` : `${Math.max(0, bonus)}`;

/** A weapon in this hero's hands. What features add to it comes with each roll. */
export function strikeWith(hero: Hero, arm: Arm, { offHand = false, thrown = false } = {}): Strike {
  const melee = !is(arm, "ranged");
  const martialArts = suitsMartialArts(hero, arm);
  const [strength, dexterity] = [modifierFor(hero, "str"), modifierFor(hero, "dex")];
  const byStrength = is(arm, "finesse") || martialArts ? strength >= dexterity : melee;
  const charmed = ["Club", "Quarterstaff"].includes(kindOf(arm)) && has(hero, "shillelagh");
  const modifier = Math.max(byStrength ? strength : dexterity, charmed ? magicOf(hero).modifier : -Infinity);
  const handFree =
    !equipped(hero, "shield") &&
    !hero.inventory.some(({ slung }) => slung) &&
    !hasStyle(hero, "dueling") &&
    !thrown;
  const bothHands = is(arm, "two-handed") || (is(arm, "versatile") && handFree);

  const damage = parseDice(arm.weapon.dice);
  if (bothHands && is(arm, "versatile")) damage.sides += 2;
  if (charmed) damage.sides = 8;
  if (martialArts && martialArtsDie(hero.level) > damage.sides)
    Object.assign(damage, { count: 1, sides: martialArtsDie(hero.level), bonus: 0 });
  damage.bonus +=
    (arm.magic ?? 0) + (offHand && !hasRule(hero, "two_weapon_fighting") ? Math.min(0, modifier) : modifier);
  const proficient = arm === UNARMED || isProficientWith(hero, arm);
  return {
    name: arm.name,
    attack: melee && !thrown ? "melee" : "ranged",
    toHit: modifier + (proficient ? proficiencyBonus(hero.level) : 0) + (arm.magic ?? 0),
    damage: `${diceText(damage)} ${arm.weapon.damageType}`,
    words: [
      "weapon",
      byStrength ? "str" : "dex",
      slug(kindOf(arm)),
      ...arm.weapon.properties.map(slug),
      ...(arm === UNARMED ? ["unarmed"] : []),
      ...(bothHands ? ["two_handed"] : []),
      ...(arm.magic || charmed ? ["magic"] : []),
    ],
  };
}

/** A hero in a beast's shape fights as the beast does. */
export const usesArms = (creature: Creature): creature is Hero => isTheHero(creature) && !formOf(creature);

export function naturalStrikes(creature: Creature): Strike[] {
  const form = formOf(creature);
  const powers: Power[] = form
    ? monsterOf(form).features.flatMap(({ powers }) => powers ?? [])
    : powersOf(creature);
  return powers.filter(({ attack, trigger, cost }) => attack && !trigger && cost === "action").map(asStrike);
}

export const asStrike = (power: Power): Strike => ({ ...power, words: ["weapon"] });

/** What it strikes with when nobody says. */
export const usualStrike = (creature: Creature): Strike | undefined =>
  usesArms(creature) ? strikeWith(creature, wielded(creature)) : naturalStrikes(creature)[0];

/** For the sheet: each attack with the bonuses that always apply to it. */
export function attacksOf(self: Creature) {
  const strikes = usesArms(self)
    ? [...armsOf(self), UNARMED].map((arm) => strikeWith(self, arm))
    : naturalStrikes(self);
  return strikes.map(({ name, attack = "melee", toHit = 0, damage = "", words = [] }) => {
    const bonus = (kind: string) => flatBonus(modifiersFor({ self, words: [kind, attack, ...words] }));
    const [first, ...rest] = damage.split(" ");
    const dice = parseDice(first);
    return {
      name,
      toHit: toHit + bonus("attack"),
      damage: damage && [diceText({ ...dice, bonus: dice.bonus + bonus("damage") }), ...rest].join(" "),
    };
  });
}
