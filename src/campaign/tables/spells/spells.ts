import { nameIndex, slug } from "../../text.js";
import type { SpellDeed } from "../mechanics.js";
import { SPELL_DEEDS } from "./spell-deeds.js";
import { SPELL_ROWS } from "./spell-rows.js";
import { SPELL_TEXTS } from "./spell-texts.js";

export const SPELLS = SPELL_ROWS.map(
  ([name, level, school, classes, range, castingTime, duration, tags = ""]) => ({
    id: slug(name),
    name,
    level,
    school,
    classes: classes.split(" "),
    range,
    castingTime,
    duration,
    concentration: tags.includes("concentration"),
    ritual: tags.includes("ritual"),
    text: SPELL_TEXTS[name],
    deed: SPELL_DEEDS[name] as SpellDeed | undefined,
  }),
);
export type Spell = (typeof SPELLS)[number];

const named = nameIndex(SPELLS);

/** Players know some spells by a wizard's name too, as "Tasha's Hideous Laughter". */
export const findSpell = (name: string) => named(name) ?? named(name.replace(/^\p{L}+['’]s /u, ""));

export const SPELLS_BY_ID: Record<string, Spell> = Object.fromEntries(
  SPELLS.map((spell) => [spell.id, spell]),
);
