import { nameIndex, slug } from "../text.js";
import { SPELL_EFFECTS, type SpellEffect } from "./spell-effects.js";
import { SPELL_ROWS } from "./spell-rows.js";

const resolvedByCode = Object.keys(SPELL_EFFECTS);
const rank = (name: string) => (name in SPELL_EFFECTS ? resolvedByCode.indexOf(name) : resolvedByCode.length);

/** Those that code resolves come first, so they are the ones recommended. */
export const SPELLS = SPELL_ROWS.map(([name, level, classes, castingTime, duration, concentration]) => ({
  id: slug(name),
  name,
  level,
  classes: classes.split(" "),
  castingTime,
  duration,
  concentration: concentration ?? false,
  effect: (SPELL_EFFECTS[name] ?? {}) as SpellEffect,
})).sort((a, b) => rank(a.name) - rank(b.name));
export type Spell = (typeof SPELLS)[number];

export const findSpell = nameIndex(SPELLS);
export const SPELLS_BY_ID: Record<string, Spell> = Object.fromEntries(
  SPELLS.map((spell) => [spell.id, spell]),
);
