import type { Hero } from "../state.js";
import { findFeature, grantOf } from "../tables/features/index.js";
import { findMagicItem } from "../tables/items/magic-items.js";
import { findSpell, type Spell } from "../tables/spells/spells.js";
import { buildOf } from "./hero/hero-block.js";
import { hasSheet } from "./hero/sheet.js";
import { durationText } from "./time/clock.js";

const TIMES = { action: "action", bonus: "bonus action", reaction: "reaction" };

function spellLine({ name, level, castingTime, range, duration, concentration, ritual, text }: Spell) {
  const facts = [
    level > 0 ? `level ${level}` : "cantrip",
    typeof castingTime === "number" ? `${durationText(castingTime)} to cast` : TIMES[castingTime],
    range,
    duration > 0 && `lasts ${durationText(duration)}`,
    concentration && "concentration",
    ritual && "ritual",
  ];
  return `${name} (${facts.filter(Boolean).join(", ")}): ${text}`;
}

/** A line of rules for any spell, feature, trait or invocation, with this hero's numbers. */
export function rulesOf(name: string, hero: Hero): string | undefined {
  const spell = findSpell(name);
  if (spell) return spellLine(spell);
  const item = findMagicItem(name);
  if (item) return `${item.name}: ${item.text}`;
  const feature = findFeature(name);
  return feature && hasSheet(hero) ? `${feature}: ${grantOf(feature, buildOf(hero)).text}` : undefined;
}
