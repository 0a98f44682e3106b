import type { Hero } from "../../state.js";
import { type Equipment, findEquipment } from "../../tables/items/equipment.js";
import { reached } from "../../tables/progression.js";
import { abilityModifier, classOf, hasFeature, raceOf } from "./sheet.js";

export const slotOf = ({ weapon, armor }: Equipment) =>
  weapon ? "weapon" : armor?.category === "shield" ? "shield" : armor ? "body" : undefined;

export const equipped = (hero: Hero, slot: ReturnType<typeof slotOf>) =>
  hero.inventory
    .filter((item) => item.equipped)
    .map((item) => findEquipment(item.name))
    .find((item) => item && slotOf(item) === slot);

export function isProficientWith(hero: Hero, { name, kind = name, weapon, armor }: Equipment): boolean {
  if (armor) {
    const byDomain = armor.category === "heavy" && hasFeature(hero, "Bonus Proficiency");
    return byDomain || classOf(hero).armor.includes(armor.category);
  }
  if (hasFeature(hero, "Pact of the Blade") && !weapon?.properties.includes("ranged")) return true;
  const known = [...classOf(hero).weapons, ...(raceOf(hero).weapons ?? [])];
  return known.some((entry) => entry === weapon?.category || entry === kind);
}

/** From armour, shield and Dexterity alone. */
export function wornArmorClass(hero: Hero): number {
  const dexterity = abilityModifier(hero, "dex");
  const body = equipped(hero, "body");
  const shield = equipped(hero, "shield");
  const category = body?.armor?.category;
  const agility = category === "heavy" ? 0 : category === "medium" ? Math.min(2, dexterity) : dexterity;
  return (body?.armor?.ac ?? 10) + agility + (body?.magic ?? 0) + (shield ? 2 + (shield.magic ?? 0) : 0);
}

export function speedOf(hero: Hero): number {
  const armor = equipped(hero, "body")?.armor;
  const fast = hasFeature(hero, "Fast Movement") && armor?.category !== "heavy";
  const unburdened = hasFeature(hero, "Unarmored Movement") && !armor && !equipped(hero, "shield");
  return (
    raceOf(hero).speed + (fast ? 10 : 0) + (unburdened ? 10 + 5 * reached([6, 10, 14, 18], hero.level) : 0)
  );
}
