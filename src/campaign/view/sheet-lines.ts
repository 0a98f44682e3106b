import { classIdOf, hasSheet, nameOf } from "../rules/hero/sheet.js";
import type { Hero } from "../state.js";
import { signed, titleCase } from "../text.js";
import { type Sheet, sheetOf } from "./sheet-view.js";

/** "Label: a, b", or nothing for an empty list. */
export const listLine = (label: string, items: (string | null | false)[], separator = ", ") =>
  items.some(Boolean) ? [`${label}: ${items.filter(Boolean).join(separator)}`] : [];

export const belongingsLine = (gold: number, inventory: Hero["inventory"]) =>
  `Carrying: ${[`${gold} gp`, ...inventory.map(({ name, quantity, equipped }) => `${name}${quantity > 1 ? ` ×${quantity}` : ""}${equipped ? " (equipped)" : ""}`)].join(", ")}`;

export function describeSheet(sheet: Sheet): string[] {
  const { hp, maxHp, tempHp, xp, nextLevelXp, spellcasting, deathSaves } = sheet;
  const toGo =
    nextLevelXp !== null && nextLevelXp > xp ? ` (${nextLevelXp - xp} more to the next level)` : "";
  return [
    `${sheet.name}, level ${sheet.level} ${sheet.race} ${sheet.class}${sheet.subclass ? ` (${sheet.subclass})` : ""}`,
    ...listLine("Character", [sheet.background, sheet.concept, sheet.personality], "; "),
    `HP ${hp}/${maxHp}${tempHp ? ` +${tempHp} temporary` : ""}, AC ${sheet.ac}, XP ${xp}${toGo}`,
    sheet.abilities
      .map(({ id, score, modifier }) => `${id.toUpperCase()} ${score} (${signed(modifier)})`)
      .join(", "),
    ...listLine(
      "Skills",
      sheet.skills.map(({ name, bonus }) => `${name} ${signed(bonus)}`),
    ),
    ...listLine(
      "Attacks",
      sheet.attacks.slice(0, 5).map(({ name, toHit, damage }) => `${name} ${signed(toHit)} (${damage})`),
    ),
    ...listLine("Features", sheet.features),
    ...listLine(
      `Spells (DC ${spellcasting?.dc})`,
      sheet.spells.map(({ name }) => name),
    ),
    ...listLine(
      "Uses left",
      sheet.resources.map(({ name, left, max }) => `${name} ${left}/${max}`),
    ),
    ...listLine("Conditions", [
      ...sheet.conditions,
      sheet.concentration && `concentrating on ${sheet.concentration}`,
      deathSaves && `dying (${deathSaves.successes} saves passed, ${deathSaves.failures} failed)`,
    ]),
    ...listLine("Ascension", [
      sheet.tier !== "mortal" && sheet.tier,
      sheet.domain && `domain of ${sheet.domain}`,
      sheet.divinePotential > 0 && `divine potential ${sheet.divinePotential}/100`,
      sheet.universeControl > 0 && `universe control ${sheet.universeControl}/100`,
    ]),
  ];
}

export const heroLine = (hero: Hero) =>
  hasSheet(hero) ? `${nameOf(hero)}, level ${hero.level} ${titleCase(classIdOf(hero))}` : null;

export const sheetLines = (hero: Hero) =>
  hasSheet(hero)
    ? describeSheet(sheetOf(hero))
    : Object.entries(hero.picks).map(([key, values]) => `${key}: ${values}`);
